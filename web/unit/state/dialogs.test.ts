import { expect, test } from 'vitest';
import { closeDialog, openDialog, requestedDialog } from '../../src/state/dialogs.svelte.ts';

test('a dialog replaces another, whose late closing leaves it open', () => {
  openDialog('backup', {});
  openDialog('import', { input: 'f5' });
  closeDialog('backup');
  expect(requestedDialog()).toEqual({ name: 'import', props: { input: 'f5' } });
  closeDialog('import');
  expect(requestedDialog()).toBeNull();
});

test('a new address withdraws the request', () => {
  openDialog('settings', {});
  dispatchEvent(new Event('hashchange'));
  expect(requestedDialog()).toBeNull();
});

import { expect, test } from 'vitest';
import {
  mergeSettings,
  readSettings,
  salvageSettings,
  withChoices,
} from '../../src/model/settings.ts';
import profile from '../../tests/fixtures/release-profile.json' with { type: 'json' };

const fresh = salvageSettings(undefined);
const released = JSON.parse(profile.localStorage['outflank.settings']);

test('the release’s settings open whole', () => {
  const { version: _, changedAt, ...choices } = released;
  expect(readSettings(released)).toMatchObject({ ...choices, changedAt: { sound: changedAt } });
});

test('choosing what is already set is no change', () => {
  expect(withChoices(fresh, { side: 'black' }, 5)).toEqual(fresh);
});

test('a later choice on this device outranks only that setting of a backup', () => {
  const here = withChoices(fresh, { side: 'random' }, released.changedAt + 1);
  expect(mergeSettings(here, readSettings(released))).toMatchObject({
    side: 'random',
    sound: true,
    showLegal: false,
  });
});

test('one bad value does not cost the others', () => {
  expect(salvageSettings({ version: 9, sound: true, side: 3 })).toMatchObject({
    sound: true,
    side: 'black',
  });
});

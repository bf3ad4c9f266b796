import { readItem, writeItem } from '../lib/web-storage.ts';
import {
  type Choices,
  isSameChoices,
  mergeSettings,
  readSettings,
  type Settings,
  salvageSettings,
  withChoices,
} from '../model/settings.ts';

const KEY = 'outflank.settings';

function read(): Settings {
  const stored = readItem('localStorage', KEY);
  try {
    return readSettings(stored);
  } catch {
    return salvageSettings(stored);
  }
}

export const settings: Readonly<Settings> = $state(read());

function keep(changed: Settings) {
  Object.assign(settings, changed);
  writeItem('localStorage', KEY, settings);
}

export function changeSettings(change: Partial<Choices>) {
  keep(withChoices(settings, change, Date.now()));
}

/** Takes those of a backup's settings that were chosen later, and says whether any differed. */
export function adoptSettings(other: Settings): boolean {
  const merged = mergeSettings(settings, other);
  const differs = !isSameChoices(merged, settings);
  keep(merged);
  return differs;
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) Object.assign(settings, read());
});

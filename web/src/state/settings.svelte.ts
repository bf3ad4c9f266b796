import * as v from 'valibot';
import { readItem, writeItem } from '../lib/web-storage.ts';
import { parseStored, Time } from '../model/stored-format.ts';

const KEY = 'outflank.settings';

/** Each setting falls back on its own, so one bad value does not cost the others. */
const Settings = v.object({
  version: v.fallback(v.literal(1), 1),
  showLegal: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), false),
  turned: v.fallback(v.boolean(), false),
  side: v.fallback(v.picklist(['black', 'white', 'random']), 'black'),
  /** When the player last changed one, which decides between these and a backup's. */
  changedAt: v.fallback(Time, 0),
});
export type Settings = v.InferOutput<typeof Settings>;

function read(): Settings {
  const stored = readItem('localStorage', KEY);
  return v.parse(Settings, v.is(Settings, stored) ? stored : {});
}

export const settings: Readonly<Settings> = $state(read());

export function changeSettings(change: Partial<Settings>) {
  Object.assign(settings, { changedAt: Date.now() }, change);
  writeItem('localStorage', KEY, settings);
}

/** Settings from a backup. Throws an error that names the fault. */
export const readSettings = (stored: unknown): Settings =>
  parseStored(v.object({ ...Settings.entries, version: v.literal(1) }), 1, stored);

/** Takes a backup's settings if they were chosen later than these, and says whether it did. */
export function adoptSettings(other: Settings): boolean {
  const isLater = other.changedAt > settings.changedAt;
  if (isLater) changeSettings(other);
  return isLater;
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) Object.assign(settings, read());
});

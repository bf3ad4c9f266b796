/** The player's settings, as they are stored. */

import * as v from 'valibot';
import { migration, storedFormat, Time } from './stored-format.ts';

/** Each setting falls back on its own, so one bad value does not cost the others. */
const Choices = v.object({
  showLegal: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), false),
  turned: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  /** Whether the coach stops a game against the computer after a bad move. */
  coach: v.fallback(v.boolean(), false),
  side: v.fallback(v.picklist(['black', 'white', 'random']), 'black'),
});
export type Choices = v.InferOutput<typeof Choices>;

const Settings = v.object({
  version: v.literal(2),
  ...Choices.entries,
  /** When the player last changed each, which decides between it and a backup's. */
  changedAt: v.fallback(v.record(v.string(), Time), {}),
});
export type Settings = v.InferOutput<typeof Settings>;

const NAMES = Object.keys(Choices.entries) as (keyof Choices)[];

/** Whatever can be understood of a value of any version, with defaults for the rest. */
export const salvageSettings = (stored: unknown): Settings =>
  v.parse(Settings, { ...Object(stored), version: 2 });

/** `settings` with a change made at `time`. Choosing what is already set is no change. */
export function withChoices(settings: Settings, change: Partial<Choices>, time: number): Settings {
  const changed = NAMES.filter((name) => name in change && change[name] !== settings[name]);
  const times = Object.fromEntries(changed.map((name) => [name, time]));
  return { ...settings, ...change, changedAt: { ...settings.changedAt, ...times } };
}

/** Version 1 had one time for all. */
const toTimeOfEach = migration(
  v.object({ ...Choices.entries, changedAt: v.fallback(Time, 0) }),
  ({ changedAt, ...choices }) => withChoices(salvageSettings({}), choices, changedAt),
);

/** Throws a `Fault` if the value is no settings record of this version or an earlier one. */
export const readSettings = storedFormat(Settings, [toTimeOfEach]).read;

/** Of each setting, the one that was chosen later. */
export function mergeSettings(own: Settings, other: Settings): Settings {
  const timeOf = ({ changedAt }: Settings, name: string) => changedAt[name] ?? 0;
  const later = NAMES.filter((name) => timeOf(other, name) > timeOf(own, name));
  const choices = Object.fromEntries(later.map((name) => [name, other[name]]));
  const times = Object.fromEntries(later.map((name) => [name, timeOf(other, name)]));
  return { ...own, ...choices, changedAt: { ...own.changedAt, ...times } };
}

export const isSameChoices = (a: Choices, b: Choices) => NAMES.every((name) => a[name] === b[name]);

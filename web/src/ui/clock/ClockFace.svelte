<!-- One side's clock. It counts down from a reading, and leaves the flag to whoever gave that. -->
<script lang="ts">
import { untrack } from 'svelte';
import {
  clockText,
  leftAt,
  lowTime,
  type Reading,
  SECOND,
  untilChange,
  Warnings,
} from '../../model/clock.ts';
import type { Color } from '../../model/squares.ts';
import type { TimeControl } from '../../model/time-control.ts';
import { t } from '../../text/words.ts';
import { playNotes } from '../sound.ts';

interface Props {
  reading: Reading;
  color: Color;
  control: TimeControl;
  /** Whether its player is at this device, and so is warned. */
  yours?: boolean;
}

let { reading, color, control, yours = false }: Props = $props();

const CHIME = [880, 660];

let now = $state(performance.now());
let warning = $state('');

const left = $derived(leftAt(reading, color, now));
const isRunning = $derived(reading.running === color);
const isLow = $derived(left <= lowTime(control));
const initial = $derived(control.initial);
const warnings = $derived(
  new Warnings(
    { initial, increment: 0 },
    untrack(() => left),
  ),
);

$effect(() => {
  if (!isRunning) return;
  let timer: ReturnType<typeof setTimeout>;
  const tick = () => {
    const time = performance.now();
    const rest = leftAt(reading, color, time);
    now = time;
    if (rest > 0) timer = setTimeout(tick, Math.ceil(untilChange(rest)));
  };
  tick();
  return () => clearTimeout(timer);
});

$effect(() => {
  if (!isRunning) warning = '';
  if (!warnings.pass(left) || !yours || !isRunning) return;
  warning = t('clock-warning', { color, seconds: Math.ceil(left / SECOND) });
  if (isLow) playNotes(CHIME);
});
</script>

<span
  role="timer"
  aria-label={t('clock-of', { color })}
  class={{ running: isRunning, low: isLow, out: left === 0 }}
  >{clockText(left)}</span
>
{#if yours}
  <span class="visually-hidden" aria-live="polite">{warning}</span>
{/if}

<style>
[role="timer"] {
  justify-self: start;
  margin-inline: -0.25rem;
  padding-inline: 0.25rem;
  border-radius: 0.375rem;
  color: var(--muted);
  font-size: calc(var(--disc, 2.25rem) * 0.53);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  line-height: 1.05;
  transition: background 0.6s;

  &.running {
    color: var(--text);
    font-weight: 750;
  }

  &.low {
    background: color-mix(in srgb, var(--mark-warn) 35%, var(--page));
    color: var(--text);

    @media (forced-colors: active) {
      outline: 2px solid;
    }
  }

  &.out {
    background: none;
    color: var(--bad);
  }
}
</style>

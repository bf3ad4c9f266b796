<!-- How Black stood through the game. An invisible slider on top takes taps and keys. -->
<script lang="ts">
import { discsLabel } from '../../model/score-wording.ts';
import { isError } from '../../model/verdict.ts';
import { t } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import GradeBadge from '../../ui/coach/GradeBadge.svelte';
import type { Review } from './review.svelte.ts';

interface Props {
  review: Review;
  at: number;
  /** The chosen step in words. */
  label: string;
  onselect: (at: number) => void;
  /** A tap or a drag has ended. */
  onsettle: () => void;
}

let { review, at, label, onselect, onsettle }: Props = $props();

/** In percent: keeps a decided game's line, and the signs on it, clear of the edge. */
const MARGIN = 8;

/** Each gives a value's height from -1 to 1. Discs are spread out near 0, where games are decided. */
const SCALES = {
  discs: {
    ticks: [64, 16, 0, -16, -64],
    height: (discs: number) => Math.asinh(discs / 8) / Math.asinh(8),
    label: (discs: number) => discsLabel(Math.round(discs), true),
  },
  chance: {
    ticks: [1, 0.75, 0.5, 0.25, 0],
    height: (chance: number) => 2 * chance - 1,
    label: (chance: number) => t('review-percent', { percent: Math.round(100 * chance) }),
  },
};

let unit = $state<keyof typeof SCALES>('discs');

const scale = $derived(SCALES[unit]);
const moves = $derived(review.view.turns.length);
const xOf = (move: number) => (100 * move) / Math.max(moves, 1);
const yOf = (value: number) => 50 - (50 - MARGIN) * scale.height(value);

const points = $derived(
  (review.summary?.graph ?? []).flatMap((point, move) => {
    if (!point) return [];
    const [value, grade] = [point[unit], review.verdicts[move - 1]?.grade];
    return [{ move, value, grade, x: xOf(move), y: yOf(value) }];
  }),
);
const shown = $derived(at > 0 ? points.find(({ move }) => move === at) : points.at(-1));
const reading = $derived(
  t('review-graph-value', { unit, value: shown ? scale.label(shown.value) : '–' }),
);
const moveTicks = $derived([10, 20, 30, 40, 50].filter((move) => xOf(move) < 95));

function areaTo(edge: number) {
  const line = points.map(({ x, y }) => `${x} ${y}`).join('L');
  return points[0] && `M${line}V${edge}H${points[0].x}Z`;
}
</script>

<div class="graph">
  <p class="muted caption">{reading}</p>
  <Choice
    legend={t('review-graph-unit')}
    hideLegend
    options={[
      { value: 'discs', label: t('review-graph-discs') },
      { value: 'chance', label: t('review-graph-chances') },
    ]}
    bind:value={unit}
  />
  <div class="values muted" aria-hidden="true">
    {#each scale.ticks as tick (tick)}
      <span style:top="{yOf(tick)}%">{scale.label(tick)}</span>
    {/each}
  </div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="white" d={areaTo(0)} />
      <path class="black" d={areaTo(100)} />
      {#each scale.ticks as tick (tick)}
        <path class={['rule', { level: yOf(tick) === 50 }]} d="M0 {yOf(tick)}H100" />
      {/each}
    </svg>
    <div aria-hidden="true">
      {#if at > 0}
        <span class="cursor" style:left="{xOf(at)}%"></span>
      {/if}
      {#each points as { move, grade, x, y } (move)}
        {#if grade && isError(grade)}
          <span class={['sign', grade, { chosen: move === at }]} style:left="{x}%" style:top="{y}%">
            {#if move === at}
              <GradeBadge {grade} />
            {/if}
          </span>
        {/if}
      {/each}
    </div>
    <input
      type="range"
      min="0"
      max={moves}
      value={at}
      aria-label={t('review-graph', { unit })}
      aria-valuetext={t('review-graph-step', { step: label, reading })}
      oninput={(event) => onselect(event.currentTarget.valueAsNumber)}
      onpointerup={onsettle}
    >
  </div>
  <div class="numbers muted" aria-hidden="true">
    <span class="name">{t('review-graph-moves')}</span>
    {#each moveTicks as move (move)}
      <span style:left="{xOf(move)}%">{move}</span>
    {/each}
  </div>
</div>

<style>
.graph {
  --choice-height: 1.5rem;
  display: grid;
  grid-template:
    "caption caption unit" auto
    "values plot plot" clamp(4.25rem, 9dvh, 7rem)
    ". numbers numbers" 0.75rem / 1.875rem minmax(0, 1fr) 8.25rem;
  gap: 0.1875rem 0;
  /* The last move's sign reaches over the edge. */
  padding-right: 0.25rem;

  > :global(fieldset) {
    grid-area: unit;
  }
}

.caption {
  grid-area: caption;
  align-self: center;
  padding-left: 0.125rem;
  font-size: 0.8125rem;
  font-weight: 600;
  line-height: 1.1;
}

span {
  position: absolute;
  translate: -50% 0;
}

.values,
.numbers {
  position: relative;
  font-size: 0.6875rem;
  font-variant-numeric: tabular-nums;
  line-height: 1;
}

.values {
  grid-area: values;

  span {
    right: 0.25rem;
    translate: 0 -50%;
  }
}

.numbers {
  grid-area: numbers;

  .name {
    translate: none;
  }
}

.plot {
  position: relative;
  grid-area: plot;
  isolation: isolate;
  forced-color-adjust: none;
}

svg,
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: var(--radius-small);
}

svg {
  background: var(--sunken);
  box-shadow: 0 0 0 1px var(--line);
}

.white {
  fill: light-dark(var(--surface), #d9d5c9);
}

.black {
  fill: #262e2d;
}

.rule {
  stroke: #8a918a;
  stroke-opacity: 0.25;
  vector-effect: non-scaling-stroke;
}

.level {
  stroke-dasharray: 3 4;
  stroke-opacity: 1;
}

.cursor {
  height: 100%;
  border-left: 2px solid #3f9c79;
}

.sign {
  display: flex;
  translate: -50% -50%;
}

.chosen {
  z-index: 1;
  pointer-events: none;
}

.sign:not(.chosen) {
  width: 8px;
  height: 8px;
  border: 1px solid var(--disc-white);
  border-radius: 50%;
  background: #d9822b;

  &.blunder {
    border-radius: 1px;
    background: #d63c34;
    transform: rotate(45deg);
  }
}

input {
  background: none;
  appearance: none;
  cursor: pointer;
  touch-action: pan-y;

  &::-webkit-slider-thumb {
    width: 1px;
    height: 3rem;
    opacity: 0;
    appearance: none;
  }

  &::-moz-range-thumb {
    width: 1px;
    border: 0;
    opacity: 0;
  }
}
</style>

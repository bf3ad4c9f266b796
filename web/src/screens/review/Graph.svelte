<!-- Black's winning chances through the game. An invisible slider on top takes taps and keys. -->
<script lang="ts">
import type { Verdict } from '../../services/storage/reviews.ts';
import GradeBadge from './GradeBadge.svelte';
import { isError } from './grades.ts';
import type { Review } from './review.svelte.ts';

interface Props {
  review: Review;
  at: number;
  /** The chosen step in words. */
  label: string;
  onselect: (at: number) => void;
}

let { review, at, label, onselect }: Props = $props();

/** In percent: keeps a decided game's line, and the signs on it, clear of the edge. */
const MARGIN = 10;

const moves = $derived(review.view.turns.length);
const xOf = (move: number) => (100 * move) / Math.max(moves, 1);

function yOf({ color }: Verdict, chance: number) {
  return MARGIN + (100 - 2 * MARGIN) * (color === 'black' ? 1 - chance : chance);
}

const points = $derived(
  review.graded.map(({ number, verdict }) => ({
    number,
    verdict,
    x: xOf(number),
    y: yOf(verdict, verdict.chance),
  })),
);

const shape = $derived.by(() => {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const left = xOf(first.number - 1);
  const line = `M${left} ${yOf(first.verdict, first.verdict.bestChance)}${points.map(({ x, y }) => `L${x} ${y}`).join('')}`;
  return { white: `${line}L${last.x} 0H${left}Z`, black: `${line}L${last.x} 100H${left}Z` };
});
</script>

<div class="graph">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="white" d={shape?.white} />
    <path class="black" d={shape?.black} />
    <path class="level" d="M0 50H100" />
  </svg>
  <div aria-hidden="true">
    {#if at > 0}
      <span class="cursor" style:left="{xOf(at)}%"></span>
    {/if}
    {#each points.filter(({ verdict }) => isError(verdict.grade)) as {
      number,
      verdict,
      x,
      y,
    } (number)}
      <span
        class={['sign', verdict.grade, { chosen: number === at }]}
        style:left="{x}%"
        style:top="{y}%"
      >
        {#if number === at}
          <GradeBadge grade={verdict.grade} />
        {/if}
      </span>
    {/each}
  </div>
  <input
    type="range"
    min="0"
    max={moves}
    value={at}
    aria-label="Graph of winning chances"
    aria-valuetext={label}
    oninput={(event) => onselect(event.currentTarget.valueAsNumber)}
  >
</div>

<style>
.graph {
  position: relative;
  flex: none;
  height: clamp(3rem, 9.5dvh, 6.5rem);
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
  fill: var(--disc-white);
}

.black {
  fill: #262e2d;
}

.level {
  stroke: #8a918a;
  stroke-dasharray: 3 4;
  vector-effect: non-scaling-stroke;
}

span {
  position: absolute;
  translate: -50% 0;
}

.cursor {
  height: 100%;
  border-left: 2px solid #3f9c79;
}

.sign {
  display: flex;
  translate: -50% -50%;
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

<script lang="ts">
import type { HTMLButtonAttributes } from 'svelte/elements';
import type { Color, Square } from '../../model/squares.ts';
import { t } from '../../text/words.ts';
import Disc from './Disc.svelte';
import SquareMark from './SquareMark.svelte';
import type { Mark } from './types.ts';

interface Props extends HTMLButtonAttributes {
  square: Square;
  disc: Color | null;
  turn: Color | null;
  legal: boolean;
  showLegal: boolean;
  /** The move being aimed at would land here, or flip this disc. */
  previewed: boolean;
  last: boolean;
  flipped: boolean;
  offset: readonly [number, number];
  marks: Mark[];
}

let {
  square,
  disc,
  turn,
  legal,
  showLegal,
  previewed,
  last,
  flipped,
  offset,
  marks,
  ...button
}: Props = $props();

const name = $derived(
  [
    legal && t('board-legal'),
    last && t('board-last'),
    ...marks.map((mark) => mark.description),
  ].reduce<string>(
    (name, note) => (note ? t('board-square-with', { name, note }) : name),
    t('board-square', { square, state: disc ?? 'empty' }),
  ),
);
const centreIsFree = $derived(
  marks.every((mark) => !mark.label && (mark.shape === 'ring' || mark.shape === 'frame')),
);
</script>

<div role="gridcell">
  <button
    type="button"
    class={{ legal }}
    aria-label={name}
    data-square={square}
    data-meaning={legal ? 'play' : 'other'}
    data-focus-home={button.tabindex === 0 || undefined}
    {...button}
  >
    {#if disc}
      <Disc color={disc} {offset} />
    {/if}
    {#if previewed}
      <span class={[turn, disc ? 'would-flip' : 'would-land']}></span>
    {:else if centreIsFree && legal && showLegal}
      <span class={[turn, 'open']}></span>
    {:else if centreIsFree && (last || flipped)}
      <span class={last ? 'last' : 'flipped'}></span>
    {/if}
    {#each marks as mark}
      <SquareMark {mark} {disc} />
    {/each}
  </button>
</div>

<style>
/* Contained, so that a move lays out only the squares that it changes. */
div {
  position: relative;
  width: 12.5%;
  height: 100%;
  contain: size layout;
}

button {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  padding: 0;
  border: 0;
  border-radius: 0.9cqw;
  background: none;
}

button > :global(*) {
  pointer-events: none;
}

.legal {
  cursor: pointer;
  touch-action: pinch-zoom;
}

button:focus-visible {
  outline: max(2px, 0.45cqw) solid var(--mark-warn);
  outline-offset: min(-2px, -0.45cqw);
}

span {
  --mover: var(--disc-black);
  position: absolute;
  inset: 0;
  width: var(--size);
  height: var(--size);
  margin: auto;
  z-index: 2;
  border-radius: 50%;

  /* Whole pixels keep the small circles round. */
  @supports (width: round(1cqw, 1px)) {
    width: round(var(--size), 1px);
    height: round(var(--size), 1px);
  }
}

.white {
  --mover: var(--disc-white);
}

.open {
  --size: 2.8cqw;
  background: color-mix(in srgb, var(--mover) 50%, transparent);
  box-shadow: 0 0 0 max(1px, 0.2cqw) #e6fff08c;
  animation: appear 0.3s ease-out;
}

.would-land {
  --size: 9.4cqw;
  background: var(--mover);
  opacity: 0.6;
}

.would-flip {
  --size: 4.4cqw;
  background: var(--mover);
  animation: appear 0.14s ease-out;
}

.last {
  --size: 2.3cqw;
  background: var(--mark-last);
}

.flipped {
  --size: 1.8cqw;
  border: max(1.5px, 0.3cqw) solid var(--mark-last);
  animation: appear 0.3s 0.5s ease-out backwards;
}

@keyframes appear {
  from {
    opacity: 0;
    scale: 0.4;
  }
}
</style>

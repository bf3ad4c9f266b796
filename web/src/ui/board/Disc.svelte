<script lang="ts">
import { untrack } from 'svelte';
import type { Color } from '../../model/squares.ts';

interface Props {
  color: Color;
  /** Columns and rows from the newest disc, which time and aim the flip. */
  offset: readonly [number, number];
}

let { color, offset }: Props = $props();

const RIPPLE_MS = 70;
const placedAs = untrack(() => color);
let hasFlipped = false;

// Fixed when the colour changes, so that a later move cannot bend a flip in mid-air.
const flip = $derived.by(() => {
  hasFlipped = color !== placedAs || hasFlipped;
  if (!hasFlipped) return null;
  const [x, y] = untrack(() => offset);
  return {
    axis: x || y ? `${-y}, ${x}, 0` : '0, 1, 0',
    delay: `${Math.max(Math.abs(x), Math.abs(y)) * RIPPLE_MS}ms`,
  };
});
</script>

{#key color}
  <span
    class={['disc', color, { flip }]}
    style:--axis={flip?.axis}
    style:--delay={flip?.delay}
  ></span>
{/key}

<style>
.disc {
  position: absolute;
  inset: 9%;
  animation: place 0.24s var(--ease);
}

.black {
  --face: var(--disc-black-face);
  --edge: #000000a0;
  --back: var(--disc-white-face);
}

.white {
  --face: var(--disc-white-face);
  --edge: #8c7c5566;
  --back: var(--disc-black-face);
}

.disc::after,
.flip::before {
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: var(--face);
  box-shadow:
    inset 0 0.15cqw 0.15cqw #fff3,
    inset 0 -0.45cqw 0.12cqw var(--edge),
    0 0.2cqw 0.2cqw #04170f66,
    0 0.6cqw 1cqw #04170f55;
  content: "";
}

.flip {
  animation: flip 0.44s var(--delay) ease-in-out backwards;
}

/* The old face shows for the first half of the turn. */
.flip::before {
  background: var(--back);
  opacity: 0;
  transform: rotate3d(var(--axis), 180deg);
  animation: old-face 0.44s var(--delay) step-end backwards;
  z-index: 1;
}

@keyframes place {
  from {
    opacity: 0;
    scale: 1.3;
  }
}

@keyframes flip {
  from {
    transform: perspective(40cqw) rotate3d(var(--axis), -180deg);
  }
  to {
    transform: perspective(40cqw) rotate3d(var(--axis), 0deg);
  }
}

@keyframes old-face {
  from {
    opacity: 1;
  }
  50% {
    opacity: 0;
  }
}
</style>

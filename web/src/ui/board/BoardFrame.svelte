<!-- The frame, coordinates and felt that the squares lie on. -->
<script lang="ts">
import type { Snippet } from 'svelte';

interface Props {
  columns: string[];
  rows: string[];
  /** Coordinates to light up. */
  lit: string;
  children: Snippet;
}

let { columns, rows, lit, children }: Props = $props();
</script>

<div class="board">
  <div class="frame">
    {#each [columns, rows] as labels, side}
      <div class={side ? 'rows' : 'columns'} aria-hidden="true">
        {#each labels as label}
          <span class={{ lit: lit.includes(label) }}>{label}</span>
        {/each}
      </div>
    {/each}
    <div class="felt">
      <svg viewBox="0 0 80 80" aria-hidden="true">
        {#each [10, 20, 30, 40, 50, 60, 70] as at}
          <path d="M{at} 0V80M0 {at}H80" />
        {/each}
        {#each [20, 60] as x}
          <circle cx={x} cy="20" r="0.62" />
          <circle cx={x} cy="60" r="0.62" />
        {/each}
      </svg>
      {@render children()}
    </div>
  </div>
</div>

<style>
.board {
  container-type: inline-size;
  width: 100%;
  aspect-ratio: 1;
  contain: size layout;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  forced-color-adjust: none;
}

.frame {
  --rim: max(14px, 4.2cqw);
  position: relative;
  height: 100cqw;
  padding: var(--rim);
  border-radius: 3cqw;
  background: var(--board-frame);
  box-shadow:
    inset 0 1px 0 #ffffff24,
    inset 0 -2px 0 #0004,
    var(--shadow-raised);
}

.columns,
.rows {
  position: absolute;
  display: grid;
  place-items: center;
  color: var(--board-label);
  font-size: max(10px, 1.85cqw);
  font-weight: 600;
  line-height: 1;
}

.columns {
  inset: 0 var(--rim) auto;
  grid-template-columns: repeat(8, 1fr);
  height: var(--rim);
}

.rows {
  inset: var(--rim) auto var(--rim) 0;
  width: var(--rim);
}

.lit {
  color: var(--mark-warn);
  font-weight: 800;
}

.felt {
  position: relative;
  height: 100%;
  border-radius: 0.9cqw;
  background: radial-gradient(circle at 38% 25%, var(--board-felt-light), var(--board-felt) 75%);
  box-shadow:
    inset 0 0.2cqw 1cqw #03150e66,
    0 0 0 1px #0003;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: var(--board-line);
}

path {
  stroke: var(--board-line);
  stroke-width: max(1px, 0.18cqw);
  vector-effect: non-scaling-stroke;
}

/* Discs keep their own colours, which are the game; the rest takes the reader's. */
@media (forced-colors: active) {
  .frame {
    --board-frame: Canvas;
    --board-label: CanvasText;
    --board-line: #000;
    outline: 1px solid CanvasText;
  }

  .lit {
    color: Highlight;
  }
}
</style>

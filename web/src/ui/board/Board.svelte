<!-- The board knows no rules: it draws what it is handed and reports the square chosen. -->
<script lang="ts">
import { flushSync } from 'svelte';
import {
  COLUMNS,
  type Color,
  columnOf,
  discAt,
  ROWS,
  rowOf,
  SQUARES,
  type Square,
} from '../../model/squares.ts';
import { t } from '../../text/words.ts';
import BoardFrame from './BoardFrame.svelte';
import BoardSquare from './BoardSquare.svelte';
import { isPageKey, step, typeKey } from './keyboard.ts';
import type { BoardMove, Mark } from './types.ts';

interface Props {
  /** 64 cells of `X`, `O` and `-`, from a1 to h8. A position's text will do. */
  discs: string;
  /** Whose disc a preview shows. */
  turn?: Color | null;
  /** The moves that can be played now. */
  legal?: readonly BoardMove[];
  showLegal?: boolean;
  last?: BoardMove | null;
  marks?: readonly Mark[];
  /** Puts h8 at the top left. */
  turned?: boolean;
  onplay?: (square: Square) => void;
  /** A square was chosen that is not in `legal`. */
  onother?: (square: Square) => void;
}

let {
  discs,
  turn = null,
  legal = [],
  showLegal = true,
  last = null,
  marks = [],
  turned = false,
  onplay,
  onother,
}: Props = $props();

/** A finger may wobble this far, in squares, before it counts as sliding off. */
const SLIDE = 0.75;

let grid: HTMLElement;
let cursor = $state<Square>('d3');
/** The square under the pointer or the keyboard's focus. */
let aimed = $state<Square | null>(null);
let typedColumn = $state<string | null>(null);
let touch: { square: Square; x: number; y: number; reach: number } | null = null;
let touchEndedAt = Number.NEGATIVE_INFINITY;

const columns = $derived(turned ? COLUMNS.toReversed() : COLUMNS);
const rows = $derived(turned ? ROWS.toReversed() : ROWS);
const squares = $derived(turned ? SQUARES.toReversed() : SQUARES);
const preview = $derived(legal.find((move) => move.square === aimed));

export function focus() {
  grid.querySelector<HTMLElement>(`[data-square=${cursor}]`)?.focus();
}

function moveCursor(square: Square) {
  cursor = square;
  // The focus goes last: changing the tabindex of a square that has it would force a layout.
  flushSync();
  focus();
}

function choose(square: Square) {
  cursor = square;
  if (legal.some((move) => move.square === square)) onplay?.(square);
  else onother?.(square);
}

function offsetFromLast(square: Square): [number, number] {
  if (!last?.flips.includes(square)) return [0, 0];
  const sign = turned ? -1 : 1;
  return [
    (columnOf(square) - columnOf(last.square)) * sign,
    (rowOf(square) - rowOf(last.square)) * sign,
  ];
}

function navigate(event: KeyboardEvent) {
  const target = isPageKey(event) && step(cursor, event.key, turned);
  if (!target) return;
  event.preventDefault();
  moveCursor(target);
  aimed = target;
}

function typeCoordinate(event: KeyboardEvent) {
  if (!isPageKey(event)) return;
  const { column, square } = typeKey(typedColumn, event.key);
  typedColumn = column;
  if (!square) return;
  // Else the browser lays the page out at once, to see where the digit could be typed.
  event.preventDefault();
  moveCursor(square);
  choose(square);
}

// Touch is followed by hand because browsers send no click after a long hold.
function startTouch(event: PointerEvent & { currentTarget: HTMLElement }, square: Square) {
  if (event.pointerType !== 'touch') return;
  touch = {
    square,
    x: event.clientX,
    y: event.clientY,
    reach: event.currentTarget.offsetWidth * SLIDE,
  };
  aimed = square;
}

function moveTouch(event: PointerEvent) {
  if (touch && Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > touch.reach)
    cancelTouch();
}

function cancelTouch() {
  touch = null;
  aimed = null;
}

function endTouch(event: PointerEvent) {
  if (event.pointerType !== 'touch') return;
  if (touch) choose(touch.square);
  touchEndedAt = event.timeStamp;
  cancelTouch();
}

function click(event: MouseEvent, square: Square) {
  const echoesTouch = event.detail > 0 && event.timeStamp - touchEndedAt < 400;
  if (!echoesTouch) choose(square);
}
</script>

<svelte:window onkeydown={typeCoordinate} />

<BoardFrame {columns} {rows} lit={typedColumn ?? aimed ?? ''}>
  <div
    class="grid"
    role="grid"
    aria-label={t('board-name')}
    tabindex="-1"
    bind:this={grid}
    onkeydown={navigate}
    onpointermove={moveTouch}
    onpointerup={endTouch}
    onpointercancel={cancelTouch}
    oncontextmenu={(event) => touch && event.preventDefault()}
  >
    {#each rows as row, at (row)}
      <div class="rank" role="row">
        {#each squares.slice(at * 8, at * 8 + 8) as square (square)}
          <BoardSquare
            {square}
            {turn}
            {showLegal}
            disc={discAt(discs, square)}
            legal={legal.some((move) => move.square === square)}
            previewed={preview?.square === square || !!preview?.flips.includes(square)}
            last={last?.square === square}
            flipped={!!last?.flips.includes(square)}
            offset={offsetFromLast(square)}
            marks={marks.filter((mark) => mark.square === square)}
            tabindex={square === cursor ? 0 : -1}
            onclick={(event) => click(event, square)}
            onpointerdown={(event) => startTouch(event, square)}
            onpointerenter={(event) => {
              if (event.pointerType !== 'touch') aimed = square;
            }}
            onpointerleave={() => (aimed = null)}
            onfocus={(event) => {
              cursor = square;
              if (event.currentTarget.matches(':focus-visible')) aimed = square;
            }}
            onblur={() => {
              if (aimed === square) aimed = null;
            }}
          />
        {/each}
      </div>
    {/each}
  </div>
</BoardFrame>

<style>
.grid {
  position: absolute;
  inset: 0;
}

.rank {
  display: flex;
  height: 12.5%;
}
</style>

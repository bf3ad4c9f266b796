<!-- Any arrangement of discs can be drawn here; it is checked when the user is done. -->
<script lang="ts">
import { untrack } from 'svelte';
import { type Position, type Square, startPosition } from '../../model/rules.ts';
import { sentence } from '../../model/score-wording.ts';
import { discAt, SQUARES } from '../../model/squares.ts';
import { lookups } from '../../services/engine/lookups.ts';
import { settings } from '../../state/settings.svelte.ts';
import { tellError } from '../../text/words.ts';
import BoardLayout from '../../ui/BoardLayout.svelte';
import Board from '../../ui/board/Board.svelte';
import type { Mark } from '../../ui/board/types.ts';
import Choice from '../../ui/Choice.svelte';
import Heading from './Heading.svelte';

interface Props {
  from: Position;
  ondone: (position: Position) => void;
  oncancel: () => void;
}

let { from, ondone, oncancel }: Props = $props();

const SIDES = [
  { value: 'X', label: 'Black' },
  { value: 'O', label: 'White' },
];
const BRUSHES = [{ value: 'cycle', label: 'Cycle' }, ...SIDES, { value: '-', label: 'Empty' }];
const CYCLE: Record<string, string> = { '-': 'X', X: 'O', O: '-' };

let cells = $state(untrack(() => from.slice(0, 64)));
let side = $state(untrack(() => from.slice(-1)));
let brush = $state('cycle');
let news = $state('');
let refusal = $state<{ position: Position; reason: string }>();
let grid = $state<Board>();

const position = $derived(`${cells} ${side}`);
const reason = $derived(refusal?.position === position ? refusal.reason : '');
const marks = $derived<Mark[]>(
  SQUARES.filter((square) => reason.includes(square)).map((square) => ({
    square,
    shape: 'frame',
    tone: 'bad',
    description: 'the problem',
  })),
);

$effect(() => untrack(() => grid?.focus()));

function paint(square: Square) {
  const index = SQUARES.indexOf(square);
  const cell = brush === 'cycle' ? CYCLE[cells.charAt(index)] : brush;
  cells = `${cells.slice(0, index)}${cell}${cells.slice(index + 1)}`;
  news = `${square} is now ${discAt(cells, square) ?? 'empty'}.`;
}

function replaceAll(discs: string, description: string) {
  cells = discs.slice(0, 64);
  news = description;
}

async function finish() {
  const problem = await lookups().then(
    ({ setupProblem }) => setupProblem(position),
    (error: unknown) => `the engine is needed to check this, but ${tellError(error)}`,
  );
  if (problem) refusal = { position, reason: sentence(problem) };
  else ondone(position);
}
</script>

<BoardLayout>
  {#snippet heading()}
    <Heading title="Set up a position" discs={cells}>
      <p role="status" class="muted">{news || 'Choose a square to change it.'}</p>
    </Heading>
  {/snippet}
  {#snippet board()}
    <Board discs={cells} {marks} turned={settings.turned} onother={paint} bind:this={grid} />
  {/snippet}

  <Choice legend="Make a square" options={BRUSHES} bind:value={brush} />
  <Choice legend="To move" options={SIDES} bind:value={side} />
  <div class="pair">
    <button
      type="button"
      class="button small"
      onclick={() => replaceAll(startPosition(), 'The usual four discs.')}
    >
      Usual start
    </button>
    <button
      type="button"
      class="button small"
      onclick={() => replaceAll('-'.repeat(64), 'The board is empty.')}
    >
      Clear
    </button>
  </div>
  <p role="alert">{reason}</p>
  <div class="pair">
    <button type="button" class="button" onclick={oncancel}>Cancel</button>
    <button type="button" class="button primary" onclick={finish}>Analyse</button>
  </div>
</BoardLayout>

<style>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.375rem;
}

[role="alert"] {
  color: var(--bad);
  font-size: 0.9375rem;
  font-weight: 600;
}
</style>

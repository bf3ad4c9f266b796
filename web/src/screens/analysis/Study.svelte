<!-- The analysis board proper: one game, its variations and the engine's view of them. -->
<script lang="ts">
import { untrack } from 'svelte';
import { tellLastMove } from '../../model/narration.ts';
import { describe, type Position } from '../../model/rules.ts';
import { standing } from '../../model/score-wording.ts';
import { TWO_PEOPLE } from '../../model/seats.ts';
import { lookups } from '../../services/engine/lookups.ts';
import { session } from '../../state/session.svelte.ts';
import { settings } from '../../state/settings.svelte.ts';
import BoardLayout from '../../ui/BoardLayout.svelte';
import Board from '../../ui/board/Board.svelte';
import { whyNot } from '../../ui/board/refusal.ts';
import Choice from '../../ui/Choice.svelte';
import type { ExploredMove } from '../../wasm/engine/outflank.js';
import Actions from './Actions.svelte';
import Explorer from './explorer/Explorer.svelte';
import Heading from './Heading.svelte';
import { Live } from './live.svelte.ts';
import { type Overlay, overlayKey, overlayMarks, scoreMarks } from './marks.ts';
import { keepTree, openTree } from './notebook.ts';
import Opinion from './Opinion.svelte';
import Stepper from './Stepper.svelte';
import type { Source } from './source.ts';
import type { Step } from './tree.svelte.ts';
import Variations from './Variations.svelte';

let { source, onedit }: { source: Source; onedit: (position: Position) => void } = $props();

const OVERLAYS: { value: Overlay; label: string }[] = [
  { value: 'none', label: 'Plain' },
  { value: 'stable', label: 'Stable' },
  { value: 'frontier', label: 'Frontier' },
  { value: 'mobility', label: 'Mobility' },
];

const tree = untrack(() => openTree(source));
const live = new Live();

let scoring = $state(true);
let overlay = $state<Overlay>('none');
let refused = $state.raw<{ step: Step; why: string }>();
let lookup = $state.raw<Awaited<ReturnType<typeof lookups>>>();

const last = $derived(tree.current.turn);
const view = $derived(describe(tree.current.position));
const opening = $derived(lookup?.openingName(tree.record));
const key = $derived(overlayKey(overlay, view));
const marks = $derived([
  ...(overlay === 'mobility' ? [] : scoreMarks(live.scores)),
  ...overlayMarks(overlay, view),
]);

/** Of a move's mirror images, one that is already in the tree spares a needless variation. */
function playExplored({ square, twins }: ExploredMove) {
  const tried = tree.current.next.map((step) => step.turn?.square);
  tree.play([square, ...twins].find((twin) => tried.includes(twin)) ?? square);
}

$effect(() =>
  keepTree(
    tree,
    untrack(() => source),
  ),
);

$effect(() => {
  if (refused && refused.step !== tree.current) refused = undefined;
});

// Seeing the scores for the move that is due in the game in progress is as good as a hint.
$effect(() => {
  const isDue = session.inProgress && view.position === session.view.now.position;
  if (isDue && live.scores.length) untrack(() => session.noteHint());
});

// Before drawing, so that no position is ever shown with the scores of another.
$effect.pre(() => {
  const position = scoring && view.turn ? view.position : undefined;
  untrack(() => live.watch(position));
  return () => live.stop();
});

// The engine's card reports a failed download, and trying again there brings the names too.
$effect(() => {
  if (lookup || live.failure) return;
  lookups().then(
    (ready) => (lookup = ready),
    () => {},
  );
});
</script>

<BoardLayout>
  {#snippet heading()}
    <Heading title="Analysis" discs={view.position}>
      <p role="status" class="muted">
        {#if refused?.step === tree.current && view.turn}
          {refused.why}
        {:else}
          {#if last}
            <span class="visually-hidden"
              >Move {tree.current.moves.length}: {tellLastMove([last], TWO_PEOPLE)}</span
            >
          {/if}
          {standing(view, last)}
          {#if opening}
            · <b>{opening} opening</b>
          {/if}
        {/if}
      </p>
    </Heading>
  {/snippet}
  {#snippet board()}
    <Board
      discs={view.position}
      turn={view.turn}
      legal={view.legal}
      showLegal={settings.showLegal}
      {last}
      {marks}
      turned={settings.turned}
      onother={(square) => (refused = { step: tree.current, why: whyNot(view.position, square) })}
      onplay={(square) => tree.play(square)}
    />
  {/snippet}

  <Stepper {tree} />
  <Opinion
    {live}
    bind:enabled={scoring}
    position={view.position}
    turn={view.turn}
    onfollow={(moves) => tree.play(...moves)}
  />
  <Explorer
    position={view.position}
    scores={scoring ? live.scores : undefined}
    engineFailed={!!live.failure}
    onplay={playExplored}
  />
  <Variations {tree} />
  <div class="overlays">
    <Choice legend="Overlay" hideLegend options={OVERLAYS} bind:value={overlay} />
    <div aria-live="polite">
      {#if key}
        <p class="key muted"><b>{key.totals}</b> {key.meaning}</p>
      {/if}
    </div>
  </div>
  <Actions {tree} canPlay={!!view.turn} {onedit} />
</BoardLayout>

<style>
b {
  color: var(--text);
  font-weight: 600;
}

.overlays {
  --choice-height: 1.875rem;
}

.key {
  padding: 0.375rem 0.25rem 0;
  font-size: 0.875rem;
}
</style>

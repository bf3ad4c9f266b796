<!-- The analysis board proper: one game, its variations and the engine's view of them. -->
<script lang="ts">
import { untrack } from 'svelte';
import type { Opened } from '../../model/analysis-address.ts';
import { tellLastMove } from '../../model/narration.ts';
import { describe, type GameRecord } from '../../model/rules.ts';
import { standing } from '../../model/score-wording.ts';
import { TWO_PEOPLE } from '../../model/seats.ts';
import { lookups } from '../../services/engine/lookups.ts';
import { settings } from '../../state/settings.svelte.ts';
import { currentVisit } from '../../state/visit.ts';
import { t } from '../../text/words.ts';
import BoardLayout from '../../ui/BoardLayout.svelte';
import Board from '../../ui/board/Board.svelte';
import { whyNot } from '../../ui/board/refusal.ts';
import Choice from '../../ui/Choice.svelte';
import type { ExploredMove } from '../../wasm/engine/outflank.js';
import Actions from './Actions.svelte';
import Explorer from './explorer/Explorer.svelte';
import Heading from './Heading.svelte';
import { noteHelpAt } from './help.ts';
import { Live } from './live.svelte.ts';
import { OVERLAYS, type Overlay, overlayKey, overlayMarks, scoreMarks } from './marks.ts';
import { keepTree, openTree } from './notebook.ts';
import Opinion from './Opinion.svelte';
import Stepper from './Stepper.svelte';
import type { Step } from './tree.svelte.ts';
import Variations from './Variations.svelte';

let { opened, onedit }: { opened: Opened; onedit: (line: GameRecord) => void } = $props();

const overlays = OVERLAYS.map((value) => ({ value, label: t(`analysis-overlay-${value}`) }));

const visit = currentVisit();
const tree = untrack(() => openTree(opened, visit));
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

$effect(() => keepTree(tree, visit));

$effect(() => {
  if (refused && refused.step !== tree.current) refused = undefined;
});

const hasScores = $derived(live.scores.length > 0);
$effect(() => {
  const step = tree.current;
  if (hasScores) untrack(() => noteHelpAt(step));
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
    <Heading title={t('analysis-title')} discs={view.position}>
      <p role="status" class="muted">
        {#if refused?.step === tree.current && view.turn}
          {refused.why}
        {:else}
          {#if last}
            <span class="visually-hidden"
              >{t('analysis-last-move', {
                number: tree.current.moves.length,
                move: tellLastMove([last], TWO_PEOPLE),
              })}</span
            >
          {/if}
          {standing(view, last)}
          {#if opening}
            · <b>{t('analysis-opening', { name: opening })}</b>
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
    onbook={() => noteHelpAt(tree.current)}
    onplay={playExplored}
  />
  <Variations {tree} />
  <div class="overlays">
    <Choice legend={t('analysis-overlays')} hideLegend options={overlays} bind:value={overlay} />
    <div aria-live="polite">
      {#if key}
        <p class="key muted"><b>{key.totals}</b> {key.meaning}</p>
      {/if}
    </div>
  </div>
  <Actions {tree} canPlay={!!view.turn} onedit={() => onedit(tree.record)} />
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

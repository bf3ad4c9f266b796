<script lang="ts">
import Share from '@lucide/svelte/icons/share-2';
import ShareDialog from '../../dialogs/share/ShareDialog.svelte';
import { analysisAddress } from '../../model/analysis-address.ts';
import { firstMoves } from '../../model/rules.ts';
import { fullGameOf } from '../../services/storage/library.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { settings } from '../../state/settings.svelte.ts';
import BoardLayout from '../../ui/BoardLayout.svelte';
import Board from '../../ui/board/Board.svelte';
import { isPageKey } from '../../ui/board/keyboard.ts';
import type { Mark } from '../../ui/board/types.ts';
import DownloadProgress from '../../ui/DownloadProgress.svelte';
import IconButton from '../../ui/IconButton.svelte';
import MoveList from '../../ui/MoveList.svelte';
import { stepByKey } from '../../ui/stepping.ts';
import Accuracy from './Accuracy.svelte';
import Comment from './Comment.svelte';
import { commentOn } from './commentary.ts';
import GameFacts from './GameFacts.svelte';
import GradeBadge from './GradeBadge.svelte';
import Graph from './Graph.svelte';
import type { Review } from './review.svelte.ts';

let { review, startAt }: { review: Review; startAt: number } = $props();

let at = $derived(startAt);
let isSharing = $state(false);

const { view, game, entry } = $derived(review);
const turn = $derived(view.turns[at - 1]);
/** The board stands before the chosen move, and the summary shows the end. */
const movesShown = $derived(turn ? at - 1 : view.turns.length);
const comment = $derived(commentOn(review, at));
const grades = $derived(review.verdicts.map((verdict) => verdict?.grade));
const marks = $derived.by((): Mark[] => {
  if (!turn) return [];
  return (
    review.verdicts[at - 1]?.marks ?? [
      { square: turn.square, shape: turn.color, description: 'the move played' },
    ]
  );
});
const canRetry = $derived(
  review.state === 'done' && review.mistakes.some(({ number }) => !turn || number === at),
);

function select(step: number) {
  at = step;
  // Kept in the address without a history entry, so that Back and reload return to this move.
  history.replaceState(null, '', `#/review/${entry.id}?move=${step}`);
}

function onkeydown(event: KeyboardEvent) {
  const target = isPageKey(event) ? stepByKey(event, at, view.turns.length) : undefined;
  if (target !== undefined) select(target);
}
</script>

<svelte:window {onkeydown} />

<h1 class="visually-hidden">Review</h1>

<BoardLayout>
  {#snippet heading()}
    <Accuracy {review} />
  {/snippet}
  {#snippet board()}
    <Board discs={turn?.before ?? view.now.position} {marks} turned={settings.turned} />
  {/snippet}

  <div class="graph">
    <Graph {review} {at} label={turn ? comment.headline : 'Summary'} onselect={select} />
  </div>
  <div class="comment">
    <Comment
      {...comment}
      quotes={entry.details.comments.filter(({ after }) => after === at).map(({ text }) => text)}
    >
      {#snippet facts()}
        {#if !turn && entry.imported}
          <GameFacts {entry} />
        {/if}
      {/snippet}
      {#if canRetry}
        <a class="button small primary" href="#/review/{entry.id}/retry?move={at}"
          >{turn ? 'Try again' : `Try ${entry.saved ? 'your' : 'the'} mistakes again`}</a
        >
      {/if}
      {#if turn}
        <button
          type="button"
          class="button small"
          onclick={() => openDialog('newGame', { from: firstMoves(game, at - 1) })}
        >
          Play on
        </button>
        <a class="button small" href={analysisAddress(game, movesShown)}>Analyse</a>
      {:else if review.turningPoint}
        <button
          type="button"
          class="button small"
          onclick={() => select(review.turningPoint?.number ?? 0)}
        >
          Turning point
        </button>
      {/if}
      <span class="share"
        ><IconButton icon={Share} label="Share" onclick={() => (isSharing = true)} /></span
      >
      {#if review.state === 'working'}
        <DownloadProgress />
      {/if}
    </Comment>
  </div>
  <div class="moves">
    <MoveList turns={view.turns} given={game.given} {at} onselect={select}>
      {#snippet badge(index)}
        {#if grades[index]}
          <GradeBadge grade={grades[index]} />
        {/if}
      {/snippet}
    </MoveList>
  </div>
</BoardLayout>

{#if isSharing}
  <ShareDialog full={fullGameOf(entry)} at={movesShown} onclose={() => (isSharing = false)} />
{/if}

<style>
.share {
  display: flex;
  margin: 0 -0.5rem 0 auto;
}

.moves {
  display: flex;
  flex: 1;
  flex-direction: column;
}

/* Where the panel scrolls, the stepping buttons stay next to the board, above the changing text. */
@media (max-aspect-ratio: 11 / 10), (max-height: 39.99rem) {
  .moves {
    flex: none;
  }

  .comment {
    order: 1;
  }
}

/* On a short screen the words matter more than the graph. */
@media (max-height: 39.99rem) {
  .graph {
    order: 2;
  }
}
</style>

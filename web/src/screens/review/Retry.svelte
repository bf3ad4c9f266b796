<!-- The player's mistakes, one by one, with the answer hidden. -->
<script lang="ts">
import { onMount, untrack } from 'svelte';
import { colorName } from '../../model/names.ts';
import { describe, firstMoves, play, type Square } from '../../model/rules.ts';
import { askEngine } from '../../services/engine/client.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { goTo } from '../../state/router.svelte.ts';
import { settings } from '../../state/settings.svelte.ts';
import { tellError } from '../../text/words.ts';
import BoardLayout from '../../ui/BoardLayout.svelte';
import Board from '../../ui/board/Board.svelte';
import { whyNot } from '../../ui/board/refusal.ts';
import type { Mark } from '../../ui/board/types.ts';
import { playSound } from '../../ui/sound.ts';
import Comment from './Comment.svelte';
import { type Commentary, sentencesOf } from './commentary.ts';
import { GRADES, isSound } from './grades.ts';
import type { Review } from './review.svelte.ts';

let { review, startAt }: { review: Review; startAt: number } = $props();

const mistakes = untrack(() => review.mistakes);
let index = $state(
  untrack(() =>
    Math.max(
      0,
      mistakes.findIndex(({ number }) => number === startAt),
    ),
  ),
);
let grid = $state<Board>();
/** What the coach said last about this position. */
let reply = $state.raw<Commentary | null>(null);
let failed = $state.raw<Square[]>([]);
let ending = $state.raw<{ found: Square } | 'shown' | null>(null);
let judging: AbortController | undefined;

const mistake = $derived(mistakes[index]);
const position = $derived(describe(mistake?.turn.before ?? review.view.now.position));
const found = $derived(ending && ending !== 'shown' ? play(position.position, ending.found) : null);
const isLast = $derived(index === mistakes.length - 1);

const marks = $derived.by((): Mark[] => {
  if (!mistake || found) return [];
  if (ending) return mistake.verdict.marks;
  return [mistake.turn.square, ...failed].map((square) => ({
    square,
    shape: 'cross',
    tone: 'bad',
    description: 'already tried',
  }));
});

async function attempt(square: Square) {
  judging?.abort();
  judging = new AbortController();
  const { signal } = judging;
  reply = { headline: `Checking ${square}…`, paragraphs: [] };
  try {
    const verdict = await askEngine('reviewMove', [position.position, square], { signal });
    const judged = {
      headline: `${square} is ${GRADES[verdict.grade].phrase}`,
      grade: verdict.grade,
    };
    if (isSound(verdict.grade)) {
      ending = { found: square };
      reply = { ...judged, paragraphs: ['You found it.', ...sentencesOf(verdict)] };
      playSound(found?.flips.length ?? 0);
    } else {
      if (square !== mistake?.turn.square && !failed.includes(square)) failed = [...failed, square];
      reply = { ...judged, paragraphs: ['There is something better. Try another move.'] };
    }
  } catch (error) {
    if (!signal.aborted)
      reply = {
        headline: 'The engine failed',
        paragraphs: [`The cause: ${tellError(error)}. Play the move again.`],
      };
  }
}

function refuse(square: Square) {
  if (!ending)
    reply = { headline: 'Find a better move', paragraphs: [whyNot(position.position, square)] };
}

function showAnswer() {
  if (!mistake) return;
  judging?.abort();
  ending = 'shown';
  reply = {
    headline: `${mistake.verdict.best} was best`,
    paragraphs: sentencesOf(mistake.verdict),
  };
}

function next() {
  if (isLast) return goTo(`/review/${review.entry.id}`);
  index += 1;
  [reply, failed, ending] = [null, [], null];
  grid?.focus();
}

onMount(() => {
  grid?.focus();
  return () => judging?.abort();
});
</script>

{#if mistake}
  <BoardLayout>
    {#snippet heading()}
      <div class="row title">
        <h1>Mistake {index + 1} of {mistakes.length}</h1>
        <a class="button small" href="#/review/{review.entry.id}?move={mistake.number}"
          >Back to review</a
        >
      </div>
    {/snippet}
    {#snippet board()}
      <Board
        bind:this={grid}
        discs={found?.after ?? position.position}
        turn={position.turn}
        legal={ending ? [] : position.legal}
        showLegal={settings.showLegal}
        last={found ?? review.view.turns[mistake.number - 2]}
        {marks}
        turned={settings.turned}
        onplay={attempt}
        onother={refuse}
      />
    {/snippet}

    <Comment
      {...reply ?? {
        headline: 'Find a better move',
        paragraphs: [
          `${colorName(mistake.turn.color)} played ${mistake.turn.square} at move ${mistake.number}, ${GRADES[mistake.verdict.grade].phrase}. Any good move counts.`,
        ],
      }}
    >
      <button
        type="button"
        class={['button small', { primary: ending }]}
        onclick={ending ? next : showAnswer}
      >
        {#if !ending}
          Show the answer
        {:else}
          {isLast ? 'Finish' : 'Next mistake'}
        {/if}
      </button>
      <button
        type="button"
        class="button small"
        onclick={() => openDialog('newGame', { from: firstMoves(review.game, mistake.number - 1) })}
      >
        Play on
      </button>
    </Comment>
  </BoardLayout>
{/if}

<style>
.title {
  justify-content: space-between;
  min-height: 2.75rem;
}
</style>

<!-- The moves that the library's games made from a position, or else the book's. -->
<script lang="ts">
import { numeral } from '../../../model/narration.ts';
import type { Position } from '../../../model/rules.ts';
import { discsLabel } from '../../../model/score-wording.ts';
import { openingBook } from '../../../services/explorer/book.ts';
import { type Findings, lookUp } from '../../../services/explorer/played.ts';
import { libraryVersion } from '../../../services/storage/changes.svelte.ts';
import { causeOf } from '../../../services/storage/database.ts';
import { openDialog } from '../../../state/dialogs.svelte.ts';
import { t, tellError } from '../../../text/words.ts';
import Choice from '../../../ui/Choice.svelte';
import type { ExploredMove, LiveScore, OpeningBook } from '../../../wasm/engine/outflank.js';
import LatestGames from './LatestGames.svelte';
import MoveTable from './MoveTable.svelte';
import ResultBar from './ResultBar.svelte';
import { apartText, chosen, finished, resultsText, totalText } from './wording.ts';

interface Props {
  position: Position;
  /** Undefined while scores are hidden. The book is the engine's opinion, and hides with them. */
  scores: LiveScore[] | undefined;
  /** A change tries again to load whatever failed. */
  engineFailed: boolean;
  onplay: (move: ExploredMove) => void;
}

let { position, scores, engineFailed, onplay }: Props = $props();

type Source = 'games' | 'book';
const SOURCES: { value: Source; label: string }[] = [
  { value: 'games', label: 'Your games' },
  { value: 'book', label: 'Book' },
];

let card: HTMLElement;
let picked = $state<Source>();
let book = $state.raw<OpeningBook | Error>();
/** The last answer stays up until the next, so that the card does not blink at every move. */
let answer = $state.raw<Findings & { position: Position; failure?: string }>();

const shown = $derived(answer?.position ?? position);
const played = $derived(answer?.played ?? []);
const mayHelp = $derived(scores !== undefined);
const lines = $derived(mayHelp && book && !(book instanceof Error) ? book.lines(shown) : []);
const bookKnowsMore = $derived(answer && lines.length > 0 && !played.some(finished));
const source = $derived(picked ?? (bookKnowsMore ? 'book' : 'games'));
const hasRows = $derived((source === 'book' ? lines : played).length > 0);
const shownScores = $derived(scores && (shown === position ? scores : []));

const note = $derived.by(() => {
  if (source === 'book') {
    if (!mayHelp) return 'The book is hidden along with the scores.';
    if (book instanceof Error) return `The book failed: ${book.message}.`;
    if (!book) return 'Loading the book…';
    return lines.length > 0 ? 'The engine’s own lines.' : 'This position is not in the book.';
  }
  if (!answer) return 'Reading your games…';
  if (answer.failure) return `Your games could not be read: ${answer.failure}.`;
  return played.length > 0 ? totalText(played) : 'None of your games goes on from here.';
});

$effect(() => {
  void engineFailed;
  const asked = position;
  let isWanted = true;
  lookUp(asked, libraryVersion())
    .catch((error: unknown) => ({
      played: [],
      latest: [],
      failure: error instanceof DOMException ? t(causeOf(error)) : tellError(error),
    }))
    .then((found) => {
      if (isWanted) answer = { position: asked, ...found };
    });
  return () => {
    isWanted = false;
  };
});

$effect(() => {
  void engineFailed;
  openingBook.get().then(
    (ready) => (book = ready),
    (error: unknown) => (book = new Error(tellError(error))),
  );
});

function play(move: ExploredMove) {
  if (shown !== position) return;
  // The button is about to vanish with its row.
  card.focus({ preventScroll: true });
  onplay(move);
}
</script>

<section
  class={['card', { full: hasRows }]}
  aria-label="Opening explorer"
  tabindex="-1"
  bind:this={card}
>
  <div class="top">
    <h2>Explorer</h2>
    <Choice
      legend="Moves from"
      hideLegend
      options={SOURCES}
      bind:value={() => source, (value) => (picked = value)}
    />
  </div>
  {#key shown}
    <div class="rows">
      {#if hasRows && source === 'games'}
        <MoveTable
          label="Moves in your games"
          headings={['Games', 'Winner']}
          rows={played}
          scores={shownScores}
          onplay={play}
        >
          {#snippet number(row)}
            {numeral(chosen(row))}
          {/snippet}
          {#snippet detail(row)}
            <span class="visually-hidden">{resultsText(row)}</span>
            <span class="muted" aria-hidden="true">
              {#if finished(row)}
                <ResultBar black={row.black} draws={row.draws} white={row.white} />
              {:else}
                {apartText(row)}
              {/if}
            </span>
          {/snippet}
        </MoveTable>
      {:else if hasRows}
        <MoveTable
          label="Moves in the book"
          headings={['Book', 'Goes on']}
          rows={lines}
          scores={shownScores}
          onplay={play}
        >
          {#snippet number(row)}
            {discsLabel(row.discs)}
          {/snippet}
          {#snippet detail(row)}
            <span class="muted">{row.continuation.join(' ')}</span>
          {/snippet}
        </MoveTable>
      {/if}
      <p class="muted">
        {note}
        {#if answer?.lacksImports && picked !== 'book'}
          <button type="button" class="link" onclick={() => openDialog('import', {})}>
            Import games
          </button>
          to see what others play.
        {/if}
      </p>
      {#if source === 'games' && answer?.latest.length}
        <LatestGames games={answer.latest} />
      {/if}
    </div>
  {/key}
</section>

<style>
section {
  --choice-height: 1.5rem;
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 0.25rem;
  padding: 0.5rem 0.5rem 0.25rem;
}

.top {
  display: grid;
  grid-template-columns: auto 10rem;
  align-items: center;
  justify-content: space-between;
  padding-left: 0.25rem;
}

h2 {
  font-size: 1.0625rem;
}

.rows {
  position: relative;
  overflow: hidden auto;
  scrollbar-width: thin;
}

/* With nothing to list, the card leaves its room to the game's moves. */
.full {
  height: 14.5rem;

  @media (min-aspect-ratio: 11 / 10) {
    flex: 0 1 auto;
    height: auto;
    min-height: 7.5rem;
    max-height: 45%;
  }
}

p {
  padding: 0.25rem;
  font-size: 0.8125rem;
}
</style>

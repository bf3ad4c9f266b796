<!-- Every way out for a game or one of its positions: a link, text or a picture. -->
<script lang="ts">
import { untrack } from 'svelte';
import { FORMATS, type Format } from '../../model/export-formats.ts';
import { firstMoves, recordOf, replay } from '../../model/rules.ts';
import { fileName, titleOf } from '../../model/share-captions.ts';
import { adviceOn, linkTo } from '../../services/records/link.ts';
import { type FullGame, loadRecords } from '../../services/records/records.ts';
import { tellError } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import Dialog from '../../ui/Dialog.svelte';
import PictureOut from './PictureOut.svelte';
import TextOut from './TextOut.svelte';

interface Props {
  full: FullGame;
  /** How many moves are on show; all of them if left out. */
  at?: number;
  onclose: () => void;
}

let props: Props = $props();

// As they stood on opening: the computer may move meanwhile, and what is copied must be what is seen.
const { full, at = full.game.moves.length } = untrack(() => props);
const { game, details } = full;
const isAtEnd = at === game.moves.length;
const soFar: FullGame = isAtEnd ? full : { game: firstMoves(game, at), details };
const position: FullGame = {
  game: recordOf([], replay(soFar.game).now.position),
  details: { comments: [] },
};

const WAYS = ['Link', 'Text', 'Picture'].map((label) => ({ value: label, label }));
const SCOPES = [
  { value: full, label: 'Whole game' },
  { value: position, label: 'This position' },
];
const FORMAT_OPTIONS = FORMATS.map((format) => ({ value: format, label: format.label }));

let way = $state('Link');
let chosen = $state.raw(full);
let format = $state.raw<Format>(FORMATS[0]);
let loading = $state.raw(loadRecords());
</script>

<Dialog title="Share" onclose={props.onclose}>
  <div class="choices">
    <Choice legend="Share as" hideLegend options={WAYS} bind:value={way} />
    {#if way !== 'Picture' && game.moves.length > 0}
      <Choice legend="What to share" hideLegend options={SCOPES} bind:value={chosen} />
    {/if}
    {#if way === 'Text'}
      <Choice legend="Format" hideLegend options={FORMAT_OPTIONS} bind:value={format} />
    {/if}
  </div>
  {#if way === 'Picture'}
    <PictureOut full={soFar} />
  {:else}
    {#await loading}
      <p class="muted">Loading…</p>
    {:then records}
      {#if way === 'Link'}
        {const url = $derived(linkTo(records, chosen, chosen === full ? at : 0))}
        {const title = $derived(`Reversi: ${titleOf(chosen)}`)}
        <TextOut label="Link" text={url} help={adviceOn(url)} rows={3} shared={{ title, url }} />
      {:else}
        {const text = $derived(records.writeGame(chosen, format.value))}
        <TextOut
          label={format.label}
          {text}
          help={format.help}
          rows={5}
          file={new File([text.trimEnd(), '\n'], fileName(chosen.details, format.extension))}
        />
      {/if}
    {:catch error}
      <p class="problem" role="alert">
        This needs a file that could not be loaded: {tellError(error)}.
      </p>
      <button type="button" class="button" onclick={() => (loading = loadRecords())}>
        Try again
      </button>
    {/await}
  {/if}
</Dialog>

<style>
.choices {
  display: grid;
  gap: 0.375rem;

  > :global(:not(:first-child)) {
    --choice-height: 2rem;

    /* Quieter than the first choice, which they refine. */
    :global(label:has(:checked)) {
      background: var(--surface);
      box-shadow: inset 0 0 0 1.5px var(--accent);
      color: inherit;
    }
  }
}

/* Held by its top edge, so that the choices stay under the finger as the rest changes height. */
:global(dialog):has(.choices) {
  margin-top: clamp(0.5rem, (100dvh - 42rem) / 2, 12rem);
}
</style>

<script lang="ts">
import { onDestroy } from 'svelte';
import { download } from '../../lib/download.ts';
import type { Entry } from '../../model/entry.ts';
import { FORMATS, type Format } from '../../model/export-formats.ts';
import { countOf } from '../../model/narration.ts';
import { tellError } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import Dialog from '../../ui/Dialog.svelte';
import { writeGames } from './export.ts';

let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();

const OPTIONS = FORMATS.map((format) => ({ value: format, label: format.label }));

let format = $state.raw<Format>(FORMATS.find(({ value }) => value === 'pgn') ?? FORMATS[0]);
let fraction = $state<number | null>(null);
let problem = $state('');
const closing = new AbortController();

onDestroy(() => closing.abort());

async function save(close: () => void) {
  if (fraction !== null) return;
  [fraction, problem] = [0, ''];
  const { value, extension } = format;
  try {
    const watch = { signal: closing.signal, onProgress: (done: number) => (fraction = done) };
    download(new File(await writeGames(entries, value, watch), `reversi-games.${extension}`));
    close();
  } catch (error) {
    [fraction, problem] = [null, `The file could not be written: ${tellError(error)}.`];
  }
}
</script>

<Dialog title="Export {countOf(entries.length, 'game')}" {onclose}>
  <Choice legend="Format" options={OPTIONS} bind:value={format} />
  <p class="muted">{format.help} Reviews go only into a backup.</p>
  {#if fraction !== null}
    <progress aria-label="Writing the file" value={fraction}></progress>
  {:else if problem}
    <p class="problem" role="alert">{problem}</p>
  {/if}
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button
      type="button"
      class="button primary"
      aria-disabled={fraction !== null}
      onclick={() => save(close)}
    >
      Download
    </button>
  {/snippet}
</Dialog>

<style>
.muted {
  min-height: 2lh;
  font-size: 0.875rem;
}
</style>

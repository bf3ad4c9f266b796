<script lang="ts">
import { numeral } from '../../model/narration.ts';
import DialogActions from '../../ui/DialogActions.svelte';
import FilePicker from './FilePicker.svelte';
import { takeFocus } from './focus.ts';
import type { Importer } from './importer.svelte.ts';
import { MOST_GAMES, MOST_MEGABYTES } from './limits.ts';

let { importer }: { importer: Importer } = $props();

const id = $props.id();

/** What is pasted into an empty field is the whole of it, so nothing is gained by waiting. */
function onpaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text');
  if (importer.text !== '' || !text?.trim()) return;
  event.preventDefault();
  importer.read(text);
}
</script>

<div class="stack">
  <label for="{id}-text">Paste a game, a position or a link</label>
  <textarea
    id="{id}-text"
    class="field"
    rows="4"
    placeholder="f5 d6 c3 d3 c4 …"
    spellcheck="false"
    autocapitalize="off"
    aria-describedby="{id}-help"
    bind:value={importer.text}
    {onpaste}
    {@attach takeFocus}
  ></textarea>
  <p id="{id}-help" class="muted">
    Or choose files, or drop them anywhere on the page: moves, PGN, GGF, SGF, OBF, WTHOR with its
    player and tournament files, or a backup. Up to {MOST_MEGABYTES} MB and
    {numeral(MOST_GAMES)} games at a time.
  </p>
</div>
<DialogActions>
  <FilePicker label="Choose files" onpick={(files) => importer.read(files)} />
  <button type="button" class="button primary" onclick={() => importer.read(importer.text)}>
    Read text
  </button>
</DialogActions>

<style>
.stack {
  gap: 0.5rem;
}

label,
p {
  font-size: 0.875rem;
}

label {
  font-weight: 600;
}
</style>

<script lang="ts">
import { t } from '../../text/words.ts';
import DialogActions from '../../ui/DialogActions.svelte';
import EncodingField from './EncodingField.svelte';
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
  <label for="{id}-text">{t('import-ask')}</label>
  <textarea
    id="{id}-text"
    class="field"
    rows="4"
    placeholder={t('import-ask-example')}
    spellcheck="false"
    autocapitalize="off"
    aria-describedby="{id}-help"
    bind:value={importer.text}
    {onpaste}
    {@attach takeFocus}
  ></textarea>
  <p id="{id}-help" class="muted">
    {t('import-ask-help', { megabytes: MOST_MEGABYTES, games: MOST_GAMES })}
  </p>
</div>
<EncodingField {importer} />
<DialogActions>
  <FilePicker label={t('import-choose-files')} onpick={(files) => importer.read(files)} />
  <button type="button" class="button primary" onclick={() => importer.read(importer.text)}>
    {t('import-read-text')}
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

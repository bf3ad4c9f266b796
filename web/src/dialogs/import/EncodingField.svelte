<!-- A file's encoding is a guess unless it is UTF-8, and only the player can see a wrong one. -->
<script lang="ts">
import { t } from '../../text/words.ts';
import type { Importer } from './importer.svelte.ts';

let { importer }: { importer: Importer } = $props();

const id = $props.id();
const ENCODINGS = [
  'UTF-8',
  'windows-1252',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'windows-874',
  'Shift_JIS',
  'EUC-JP',
  'GBK',
  'Big5',
  'EUC-KR',
  'UTF-16LE',
  'UTF-16BE',
];

/** The files are read again, and this field is made anew. */
function keepFocus(field: HTMLElement) {
  if (importer.wasEncodingChosen) queueMicrotask(() => field.focus());
}
</script>

{#if importer.offersEncoding}
  <div class="encoding">
    <label for={id}>{t('import-encoding')}</label>
    <select
      {id}
      class="field"
      aria-describedby="{id}-notes"
      value={importer.encoding}
      onchange={(event) => importer.readAs(event.currentTarget.value)}
      {@attach keepFocus}
    >
      <option value="">{t('import-encoding-automatic')}</option>
      {#each ENCODINGS as name}
        <option value={name}>{t('import-encoding-name', { name })}</option>
      {/each}
    </select>
    <small id="{id}-notes" class="muted">
      {#each importer.encodingNotes?.slice(0, 3) ?? [] as note}
        <span>{t(note)}</span>
      {/each}
      {t('import-encoding-help')}
    </small>
  </div>
{/if}

<style>
.encoding {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.25rem 0.75rem;
  align-items: center;
}

label {
  font-size: 0.9375rem;
  font-weight: 600;
}

small {
  grid-column: 1 / -1;
  font-size: 0.8125rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

span {
  display: block;
}
</style>

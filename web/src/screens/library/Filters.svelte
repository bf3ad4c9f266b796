<script lang="ts">
import type { Entry } from '../../model/entry.ts';
import { type Filter, fromSource, RESULTS, sourceIn } from '../../model/library-filter.ts';
import { type Source, sourceName } from '../../model/source.ts';
import { t } from '../../text/words.ts';

interface Props {
  entries: Entry[];
  filter: Filter;
  onchange: (change: Partial<Filter>) => void;
}

let { entries, filter, onchange }: Props = $props();

const sources = $derived.by(() => {
  const found = new Map<string, { source: Source; count: number }>();
  const add = (source: Source, more: number) => {
    const from = fromSource(source);
    found.set(from, { source, count: (found.get(from)?.count ?? 0) + more });
  };
  // The chosen file stays on the list when its last game has gone.
  const chosen = sourceIn(filter.from);
  if (chosen) add(chosen, 0);
  for (const { imported } of entries) if (imported) add(imported.source, 1);
  return [...found]
    .map(([from, { source, count }]) => ({ from, count, name: t(sourceName(source)) }))
    .sort((a, b) => a.name.localeCompare(b.name));
});
</script>

<search>
  <input
    type="search"
    class="field"
    aria-label={t('library-search')}
    placeholder={t('library-search-hint')}
    autocapitalize="off"
    spellcheck="false"
    value={filter.search}
    oninput={(event) => onchange({ search: event.currentTarget.value })}
  >
  <select
    class="field"
    aria-label={t('library-source')}
    value={filter.from}
    onchange={(event) => onchange({ from: event.currentTarget.value })}
  >
    <option value="">{t('library-source-any')}</option>
    <option value="played">{t('library-source-played')}</option>
    <option value="imported">{t('library-source-imported')}</option>
    {#if sources.length > 0}
      <optgroup label={t('library-source-group')}>
        {#each sources as { from, name, count } (from)}
          <option value={from}>{t('library-source-count', { source: name, count })}</option>
        {/each}
      </optgroup>
    {/if}
  </select>
  <select
    class="field"
    aria-label={t('library-result')}
    value={filter.result}
    onchange={(event) => onchange({ result: event.currentTarget.value })}
  >
    {#each ['', ...RESULTS.keys()] as result (result)}
      <option value={result}>{t('library-result-name', { result })}</option>
    {/each}
  </select>
</search>

<style>
search {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

input {
  grid-column: span 2;
}

@media (min-width: 44rem) {
  search {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>

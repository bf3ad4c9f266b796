<script lang="ts">
import type { Entry } from '../../model/entry.ts';
import { type Filter, fromSource, RESULTS } from '../../model/library-filter.ts';
import { numeral } from '../../model/narration.ts';

interface Props {
  entries: Entry[];
  filter: Filter;
  onchange: (change: Partial<Filter>) => void;
}

let { entries, filter, onchange }: Props = $props();

const sources = $derived.by(() => {
  const counts = new Map<string, number>();
  // The chosen file stays on the list when its last game has gone.
  if (filter.from.startsWith(fromSource(''))) counts.set(filter.from.slice(1), 0);
  for (const { imported } of entries)
    if (imported) counts.set(imported.source, (counts.get(imported.source) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a.localeCompare(b));
});
</script>

<search>
  <input
    type="search"
    class="field"
    aria-label="Search games"
    placeholder="Player, event, year or first moves"
    autocapitalize="off"
    spellcheck="false"
    value={filter.search}
    oninput={(event) => onchange({ search: event.currentTarget.value })}
  >
  <select
    class="field"
    aria-label="Source"
    value={filter.from}
    onchange={(event) => onchange({ from: event.currentTarget.value })}
  >
    <option value="">All games</option>
    <option value="played">Played here</option>
    <option value="imported">Imported</option>
    {#if sources.length > 0}
      <optgroup label="Imported from">
        {#each sources as [source, count] (source)}
          <option value={fromSource(source)}>{source} ({numeral(count)})</option>
        {/each}
      </optgroup>
    {/if}
  </select>
  <select
    class="field"
    aria-label="Result"
    value={filter.result}
    onchange={(event) => onchange({ result: event.currentTarget.value })}
  >
    <option value="">Any result</option>
    {#each RESULTS as [value, { label }] (value)}
      <option {value}>{label}</option>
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

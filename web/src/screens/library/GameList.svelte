<!-- The library's games: to search, page through, export and delete. -->
<script lang="ts">
import { tick } from 'svelte';
import ShareDialog from '../../dialogs/share/ShareDialog.svelte';
import { pageOf } from '../../lib/paging.ts';
import type { Entry } from '../../model/entry.ts';
import { applyFilter, type Filter, filterIn, libraryAddress } from '../../model/library-filter.ts';
import { countOf, numeral } from '../../model/narration.ts';
import { fullGameOf } from '../../services/storage/library.ts';
import Pager from '../../ui/Pager.svelte';
import { bin } from './bin.svelte.ts';
import DeleteDialog from './DeleteDialog.svelte';
import ExportDialog from './ExportDialog.svelte';
import Filters from './Filters.svelte';
import GameCard from './GameCard.svelte';
import UndoBar from './UndoBar.svelte';

let { entries, query }: { entries: Entry[]; query: URLSearchParams } = $props();

const PAGE_SIZE = 20;

let filter = $derived(filterIn(query));
let dialog = $state<'export' | 'delete' | null>(null);
let sharing = $state.raw<Entry | null>(null);
let heading = $state<HTMLElement>();
let undoBar: UndoBar;

const { search, from, result } = $derived(filter);
const found = $derived(applyFilter(entries, { search, from, result }));
const { page, pages, items } = $derived(pageOf(found, filter.page, PAGE_SIZE));

// An address that asks for certain games goes past the record, to them.
$effect(() => {
  if (query.size > 0) heading?.scrollIntoView();
});

function show(change: Partial<Filter>) {
  filter = { ...filter, page: 1, ...change };
  history.replaceState(null, '', libraryAddress(filter));
}

function turnTo(next: number) {
  show({ page: next });
  heading?.focus();
  heading?.scrollIntoView();
}

async function remove(doomed: Entry[]) {
  await bin.delete(doomed);
  await tick();
  undoBar.focus();
}
</script>

{#if entries.length > 0}
  <section class="stack" aria-labelledby="library">
    <h2 id="library" tabindex="-1" bind:this={heading}>Library</h2>
    <Filters {entries} {filter} onchange={show} />
    <div class="row">
      <p class="muted" role="status">
        {found.length < entries.length ? `${numeral(found.length)} of ` : ''}{countOf(
          entries.length,
          'game',
        )}
      </p>
      {#if found.length > 0}
        {const which = $derived(found.length < entries.length ? 'these' : 'all')}
        <div class="row">
          <button type="button" class="button small" onclick={() => (dialog = 'export')}>
            Export {which}
          </button>
          <button type="button" class="button small" onclick={() => (dialog = 'delete')}>
            Delete {which}
          </button>
        </div>
      {/if}
    </div>
    {#if found.length > 0}
      <ul>
        <!-- Not keyed: refilling the cards at each letter of a search is far cheaper than making new ones. -->
        {#each items as entry}
          <li>
            <GameCard {entry} onshare={() => (sharing = entry)} ondelete={() => remove([entry])} />
          </li>
        {/each}
      </ul>
    {:else}
      <p class="card row">
        <span>No game matches.</span>
        <button
          type="button"
          class="button small"
          onclick={() => {
            show({ search: '', from: '', result: '' });
            heading?.focus();
          }}
        >
          Show all games
        </button>
      </p>
    {/if}
    <Pager label="Pages of the library" {page} {pages} onturn={turnTo} />
  </section>
{/if}

<UndoBar
  bind:this={undoBar}
  onleave={() => (heading ?? document.querySelector('main'))?.focus({ preventScroll: true })}
/>

{#if dialog === 'delete'}
  <DeleteDialog entries={found} onconfirm={remove} onclose={() => (dialog = null)} />
{:else if dialog === 'export'}
  <ExportDialog entries={found} onclose={() => (dialog = null)} />
{:else if sharing}
  <ShareDialog full={fullGameOf(sharing)} onclose={() => (sharing = null)} />
{/if}

<style>
h2 {
  scroll-margin-top: 1rem;
}

.row {
  gap: 0.375rem;
  min-height: 2.25rem;

  > :first-child {
    margin-right: auto;
  }
}

[role="status"] {
  font-size: 0.875rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
  gap: 0.5rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>

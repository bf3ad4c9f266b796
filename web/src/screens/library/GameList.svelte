<!-- The library's games: to search, page through, export and delete. -->
<script lang="ts">
import { tick } from 'svelte';
import { pageOf } from '../../lib/paging.ts';
import type { Entry } from '../../model/entry.ts';
import { applyFilter, type Filter, filterIn, libraryAddress } from '../../model/library-filter.ts';
import { fullGameOf } from '../../services/storage/library.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { replaceAddress } from '../../state/router.svelte.ts';
import { t } from '../../text/words.ts';
import { focusHome } from '../../ui/focus.ts';
import Pager from '../../ui/Pager.svelte';
import BinLink from './BinLink.svelte';
import { bin } from './bin.svelte.ts';
import CardGrid from './CardGrid.svelte';
import DeleteDialog from './DeleteDialog.svelte';
import ExportDialog from './ExportDialog.svelte';
import Filters from './Filters.svelte';
import GameCard from './GameCard.svelte';
import UndoBar from './UndoBar.svelte';

let { entries, query }: { entries: Entry[]; query: URLSearchParams } = $props();

const PAGE_SIZE = 20;

let filter = $derived(filterIn(query));
let dialog = $state<'export' | 'delete' | null>(null);
let heading = $state<HTMLElement>();
let undoBar: UndoBar;

const { search, from, result } = $derived(filter);
const found = $derived(applyFilter(entries, { search, from, result }));
const isSome = $derived(found.length < entries.length);
const { page, pages, items } = $derived(pageOf(found, filter.page, PAGE_SIZE));

// An address that asks for certain games goes past the record, to them.
$effect(() => {
  if (query.size > 0) heading?.scrollIntoView();
});

function show(change: Partial<Filter>) {
  filter = { ...filter, page: 1, ...change };
  replaceAddress(libraryAddress(filter));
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
    <div class="row">
      <h2 id="library" tabindex="-1" bind:this={heading}>{t('library-heading')}</h2>
      <BinLink />
    </div>
    <Filters {entries} {filter} onchange={show} />
    <div class="row">
      <p class="muted" role="status">
        {t(isSome ? 'library-count-found' : 'library-count', {
          found: found.length,
          count: entries.length,
        })}
      </p>
      {#if found.length > 0}
        <div class="row">
          <button type="button" class="button small" onclick={() => (dialog = 'export')}>
            {t(isSome ? 'library-export-these' : 'library-export-all')}
          </button>
          <button type="button" class="button small" onclick={() => (dialog = 'delete')}>
            {t(isSome ? 'library-delete-these' : 'library-delete-all')}
          </button>
        </div>
      {/if}
    </div>
    {#if found.length > 0}
      <CardGrid>
        <!-- Not keyed: refilling the cards at each letter of a search is far cheaper than making new ones. -->
        {#each items as entry}
          <li>
            <GameCard
              {entry}
              onshare={() => openDialog('share', { full: fullGameOf(entry) })}
              ondelete={() => remove([entry])}
            />
          </li>
        {/each}
      </CardGrid>
    {:else}
      <p class="card row">
        <span>{t('library-no-match')}</span>
        <button
          type="button"
          class="button small"
          onclick={() => {
            show({ search: '', from: '', result: '' });
            heading?.focus();
          }}
        >
          {t('library-show-all')}
        </button>
      </p>
    {/if}
    <Pager label={t('library-pages')} {page} {pages} onturn={turnTo} />
  </section>
{/if}

<UndoBar
  bind:this={undoBar}
  onleave={() => (heading ? heading.focus({ preventScroll: true }) : focusHome())}
/>

{#if dialog === 'delete'}
  <DeleteDialog entries={found} onconfirm={remove} onclose={() => (dialog = null)} />
{:else if dialog === 'export'}
  <ExportDialog entries={found} onclose={() => (dialog = null)} />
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
</style>

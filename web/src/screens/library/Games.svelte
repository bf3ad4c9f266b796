<script lang="ts">
import Import from '@lucide/svelte/icons/import';
import BackupDialog from '../../dialogs/import/BackupDialog.svelte';
import { downloadUnreadable } from '../../lib/download.ts';
import { isPlayed, playedEntry } from '../../model/entry.ts';
import { byRecency } from '../../model/library-filter.ts';
import { numeral } from '../../model/narration.ts';
import { isUntouched } from '../../model/saved-game.ts';
import { type Catalogue, loadCatalogue } from '../../services/storage/catalogue.ts';
import { libraryVersion } from '../../services/storage/changes.svelte.ts';
import { causeOf } from '../../services/storage/database.ts';
import { checkPersistence, persistence } from '../../services/storage/persistence.svelte.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import type { ScreenProps } from '../../state/router.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';
import GameList from './GameList.svelte';
import Record from './Record.svelte';

let { query }: ScreenProps = $props();

const MOST_ASIDE = 20;

let catalogue = $state.raw<Catalogue>();
let failure = $state('');
let isBackingUp = $state(false);

async function load() {
  await session.settled();
  try {
    catalogue = await loadCatalogue();
    failure = '';
  } catch (error) {
    failure = t(causeOf(error));
    const entries = isUntouched(session.saved) ? [] : [playedEntry(session.saved)];
    catalogue = { entries, unreadable: [] };
  }
}

$effect(() => {
  libraryVersion();
  load();
});
checkPersistence();

const entries = $derived(catalogue?.entries.toSorted(byRecency) ?? []);
</script>

<div class="sheet">
  <div class="row">
    <h1>Your games</h1>
    <div class="row">
      <button type="button" class="button small primary" onclick={() => openDialog('import', {})}>
        <Import size={16} />Import
      </button>
      <button type="button" class="button small" onclick={() => (isBackingUp = true)}>
        Backup
      </button>
    </div>
  </div>

  {#if !catalogue}
    <p class="muted waiting">Reading your games…</p>
  {:else if failure}
    <p class="card">The library cannot be opened: {failure}.</p>
  {:else if entries.length === 0}
    <p class="card muted">
      Every game that you play or import is kept here, on this device, with your record against each
      level. <a href="#/">Play your first</a>, or drop a file of games on this page.
    </p>
  {/if}

  <Record played={entries.filter(isPlayed)} />
  <GameList {entries} {query} />

  {#if catalogue?.unreadable.length}
    <section class="stack" aria-labelledby="aside">
      <h2 id="aside">Kept aside</h2>
      {#each catalogue.unreadable.slice(0, MOST_ASIDE) as found (found.id)}
        <p class="card row">
          This save cannot be opened: {t(found.fault)}.
          <button type="button" class="button small" onclick={() => downloadUnreadable(found)}>
            Download
          </button>
        </p>
      {/each}
      {#if catalogue.unreadable.length > MOST_ASIDE}
        <p>
          And {numeral(catalogue.unreadable.length - MOST_ASIDE)} more. A backup holds them all.
        </p>
      {/if}
    </section>
  {/if}

  {#if entries.length > 0 && !failure && persistence() !== 'unknown'}
    <p class="muted footnote">
      {persistence() === 'granted'
        ? 'This browser has agreed to keep these games until you clear its data.'
        : 'This browser has not agreed to keep these games for good, so make a backup now and then.'}
    </p>
  {/if}
</div>

{#if isBackingUp}
  <BackupDialog onclose={() => (isBackingUp = false)} />
{/if}

<style>
.sheet {
  grid-template-columns: minmax(0, 1fr);
  padding-bottom: 5rem;
}

h1 {
  margin-right: auto;
}

.footnote {
  font-size: 0.8125rem;
  text-align: center;
}

/* A small library is read before this would show. */
.waiting {
  animation: appear 0s 0.3s backwards;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>

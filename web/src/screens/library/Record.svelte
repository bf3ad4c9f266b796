<script lang="ts">
import type { PlayedEntry } from '../../model/entry.ts';
import { levelName } from '../../model/names.ts';
import { tellRun } from '../../model/narration.ts';
import { recordByLevel, suggestLevel } from '../../model/record.ts';
import { startGame } from '../../state/new-game.ts';
import { t } from '../../text/words.ts';
import RecordTable from './RecordTable.svelte';

let { played }: { played: PlayedEntry[] } = $props();

const record = $derived(recordByLevel(played));
const suggestion = $derived(suggestLevel(played));
</script>

{#if record.length > 0}
  <section class="stack" aria-labelledby="record">
    <h2 id="record">{t('library-record')}</h2>
    <RecordTable {record} />
    {#if suggestion}
      <p class="row">
        {tellRun(suggestion)}
        <button
          type="button"
          class="button small primary"
          onclick={() => suggestion && startGame(suggestion.to, 'black', { origin: 'standard' })}
        >
          {t('library-try-level', { name: levelName(suggestion.to) })}
        </button>
      </p>
    {/if}
  </section>
{/if}

<!-- What is wrong with a record, and what the reader had to assume about it. -->
<script lang="ts">
import { moveCount } from '../../model/full-game.ts';
import { sentence } from '../../model/score-wording.ts';
import type { Candidate } from '../../services/records/candidate.ts';
import { t } from '../../text/words.ts';

let { candidate }: { candidate: Candidate } = $props();

const { fault, notes, game } = $derived(candidate);
</script>

{#if fault}
  <span class="fault">{sentence(t(fault))}</span>
  {#if game}
    <span>{t('import-legal-part', { moves: moveCount(game) })}</span>
  {/if}
{/if}
{#each notes as note}
  <span class="note">{sentence(t(note))}</span>
{/each}

<style>
span {
  display: block;
  font-size: 0.875rem;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

.fault {
  color: var(--bad);
  font-weight: 600;
}

.note {
  color: var(--warn);
}
</style>

<!-- What shows only in the game as a whole. Each finding leads to its moves. -->
<script lang="ts">
import { t } from '../../text/words.ts';
import Sentences from '../../ui/coach/Sentences.svelte';
import type { Overview } from './overview.ts';
import TakeawayNote from './TakeawayNote.svelte';

let { overview, onjump }: { overview: Overview; onjump: (move: number) => void } = $props();
</script>

{#snippet jumps(moves: number[])}
  <div class="jumps">
    <span class="muted" aria-hidden="true">{t('review-at-moves', { count: moves.length })}</span>
    {#each moves as number (number)}
      <button
        type="button"
        class="button"
        aria-label={t('review-go-to-move', { number })}
        onclick={() => onjump(number)}
      >
        {number}
      </button>
    {/each}
  </div>
{/snippet}

{#if overview.findings.length > 0}
  <ul aria-label={t('review-findings')}>
    {#each overview.findings as { text, moves }}
      <li>
        <Sentences of={[text]} />
        {@render jumps(moves)}
      </li>
    {/each}
  </ul>
{/if}
{#each overview.takeaways as takeaway}
  <TakeawayNote {takeaway}>{@render jumps(takeaway.moves)}</TakeawayNote>
{/each}

<style>
ul {
  display: grid;
  gap: 0.5rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  gap: 0.25rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

.jumps {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  align-items: center;
  font-size: 0.8125rem;

  span {
    margin-right: 0.125rem;
  }
}

.button {
  min-width: 1.875rem;
  min-height: 1.875rem;
  padding: 0;
  border-radius: var(--radius-small);
  font-size: inherit;
}
</style>

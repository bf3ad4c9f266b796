<!-- What shows only in the game as a whole. Each finding leads to its moves. -->
<script lang="ts">
import { openDialog } from '../../state/dialogs.svelte.ts';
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

<section class="card" aria-label={t('review-findings')}>
  {#each overview.findings as { text, moves }}
    <div class="finding">
      <Sentences of={[text]} />
      {@render jumps(moves)}
    </div>
  {/each}
  {#each overview.takeaways as takeaway}
    <TakeawayNote {takeaway}>{@render jumps(takeaway.moves)}</TakeawayNote>
  {/each}
  <button type="button" class="link" onclick={() => openDialog('glossary', {})}>
    {t('review-glossary')}
  </button>
</section>

<style>
section {
  display: grid;
  gap: 0.75rem;
  padding: 0.75rem 0.875rem;
  font-size: 0.9375rem;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

.finding {
  display: grid;
  gap: 0.25rem;
}

.link {
  justify-self: start;
  min-height: 1.5rem;
  font-size: 0.875rem;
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

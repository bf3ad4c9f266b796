<!-- The player's rating, and what one round did to it. -->
<script lang="ts">
import { isProvisional, type Rating } from '../../../model/puzzle-rating.ts';
import { t } from '../../../text/words.ts';

let { of, change }: { of: Rating; change?: number } = $props();
</script>

<p>
  <span class="muted">{t(isProvisional(of) ? 'puzzles-rating-early' : 'puzzles-rating')}</span>
  <strong>{of.rating}</strong>
  {#if change}
    {const points = $derived(Math.abs(change))}
    <span class={['change', { up: change > 0 }]}>
      <span aria-hidden="true">{change > 0 ? '+' : '−'}{points}</span>
      <span class="visually-hidden">
        {t(change > 0 ? 'puzzles-rating-up' : 'puzzles-rating-down', { points })}
      </span>
    </span>
  {/if}
</p>

<style>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: baseline;
}

strong {
  color: var(--text);
  font: 600 var(--figure-size, 1.25rem) / 1.2 var(--font-display);
}

.change {
  color: var(--poor);
  font-weight: 650;
}

.up {
  color: var(--good);
}
</style>

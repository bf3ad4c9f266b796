<!-- The one obvious step: the next puzzle, beside the rating or a theme's idea. -->
<script lang="ts">
import ArrowRight from '@lucide/svelte/icons/arrow-right';
import type { Snippet } from 'svelte';
import { t } from '../../../text/words.ts';
import Miniature from '../../../ui/Miniature.svelte';
import { addressOf } from './address.ts';
import RatingFigure from './RatingFigure.svelte';
import { solver } from './solver.ts';
import type { Theme } from './themes.ts';

let { theme, children }: { theme: Theme | null; children: Snippet } = $props();

const next = $derived(solver.next(theme));
const last = $derived(solver.rounds.history.at(-1));
</script>

<div class="card">
  <Miniature discs={next?.position ?? ''} />
  <div class="about">
    {@render children()}
    {#if !theme && last}
      <RatingFigure of={last} change={last.change} />
    {:else if !theme}
      <p>{t('puzzles-rating-none')}</p>
    {/if}
  </div>
  <a class="button primary" href={addressOf(next, theme)}>
    {t('puzzles-next')}<ArrowRight size={18} />
  </a>
  <p class="muted note">{t(theme ? 'puzzles-unrated-drill' : 'puzzles-rating-note')}</p>
</div>

<style>
.card {
  --figure-size: 2rem;
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.75rem 1rem;
  align-items: center;
  padding: 0.75rem;
  box-shadow: var(--shadow);
}

.about :global(p > .muted) {
  flex-basis: 100%;
}

a,
.note {
  grid-column: 1 / -1;
}

a {
  min-height: 3rem;
  padding-inline: 1.75rem;
  font-size: 1.0625rem;
}

.note {
  font-size: 0.875rem;
}

@media (min-width: 40rem) {
  .card {
    grid-template-columns: auto 1fr auto;
  }

  a {
    grid-column: auto;
  }
}
</style>

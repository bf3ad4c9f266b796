<!-- A card of the coach's words. They are the live region of a review. -->
<script lang="ts">
import X from '@lucide/svelte/icons/x';
import type { Snippet } from 'svelte';
import { t } from '../../text/words.ts';
import IconButton from '../IconButton.svelte';
import type { Commentary } from './commentary.ts';
import GradeBadge from './GradeBadge.svelte';
import Sentences from './Sentences.svelte';

interface Props extends Commentary {
  /** For a screen that has a status already. */
  secondary?: boolean;
  /** Adds a button that closes the card. */
  onclose?: () => void;
  /** More words, announced with the rest. */
  more?: Snippet;
  children?: Snippet;
}

let { headline, grade, paragraphs, figures, secondary, onclose, more, children }: Props = $props();

let heading: HTMLElement;

/** Scrolls back to the first words. */
export const reveal = () => heading.scrollIntoView({ block: 'nearest' });

export function focus() {
  heading.focus({ preventScroll: true });
  reveal();
}
</script>

<div class="card">
  <div class="words" role={secondary ? undefined : 'status'} aria-live="polite">
    <h2 class={{ closable: onclose }} tabindex="-1" bind:this={heading}>
      {#if grade}
        <span aria-hidden="true"><GradeBadge {grade} /></span>
      {/if}
      {headline}
    </h2>
    {#each paragraphs as sentences}
      <Sentences of={sentences} />
    {/each}
    {#if figures}
      <p class="muted figures">{t(figures)}</p>
    {/if}
    {@render more?.()}
  </div>
  {#if onclose}
    <span class="close"><IconButton icon={X} label={t('review-close')} onclick={onclose} /></span>
  {/if}
  {@render children?.()}
</div>

<style>
.card {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.625rem;
  align-content: start;
  padding: 0.75rem 0.875rem;
  overflow-wrap: anywhere;
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem;
  font-size: 0.9375rem;
  line-height: 1.35;
}

h2 {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  font-size: 1.1875rem;
  /* Keeps the f of a square's name off its digit. */
  letter-spacing: 0.015em;
  scroll-margin-block: 4rem;

  span {
    display: flex;
    scale: 1.2;
  }
}

.closable {
  padding-right: 1.75rem;
}

.close {
  position: absolute;
  top: 0.25rem;
  right: 0.25rem;
  display: flex;
}

.figures {
  font-size: 0.8125rem;
}

@media (max-width: 23.5rem), (max-height: 32rem) {
  .card {
    padding: 0.5rem 0.625rem;
  }

  .words {
    gap: 0.25rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  h2 {
    font-size: 1rem;
  }

  .close {
    top: 0;
    right: 0;
  }
}
</style>

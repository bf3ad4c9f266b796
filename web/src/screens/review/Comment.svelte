<!-- The coach's words on the step in view: the live region of the review screens. -->
<script lang="ts">
import type { Snippet } from 'svelte';
import type { Grade } from '../../wasm/engine/outflank.js';
import GradeBadge from './GradeBadge.svelte';

interface Props {
  headline: string;
  grade?: Grade;
  paragraphs: string[];
  /** Small print. */
  figures?: string;
  /** What the game's own record says here. */
  quotes?: string[];
  facts?: Snippet;
  /** Buttons. */
  children: Snippet;
}

let { headline, grade, paragraphs, figures, quotes = [], facts, children }: Props = $props();
</script>

<div class="card">
  <div role="status">
    <h2>
      {headline}
      {#if grade}
        <span aria-hidden="true"><GradeBadge {grade} /></span>
      {/if}
    </h2>
    {@render facts?.()}
    {#each paragraphs as paragraph}
      <p>{paragraph} </p>
    {/each}
    {#if figures}
      <p class="muted figures">{figures}</p>
    {/if}
    {#each quotes as quote}
      <blockquote dir="auto"><span class="visually-hidden">Comment: </span>{quote}</blockquote>
    {/each}
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
.card {
  display: grid;
  flex: none;
  overflow-wrap: anywhere;
  gap: 0.625rem;
  align-content: space-between;
  padding: 0.75rem 0.875rem;

  /* A steady height keeps the controls below it still while stepping. */
  @media (min-aspect-ratio: 11 / 10) and (min-height: 40rem) {
    min-height: 14.5rem;
  }
}

h2 {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  font-size: 1.1875rem;

  span {
    display: flex;
    scale: 1.3;
  }
}

p {
  margin-top: 0.3rem;
  font-size: 0.9375rem;
  line-height: 1.35;
}

blockquote {
  margin: 0.5rem 0 0;
  padding-left: 0.625rem;
  border-left: 3px solid var(--line);
  font-size: 0.875rem;
  line-height: 1.35;
  white-space: pre-line;
}

.figures {
  font-size: 0.8125rem;
}

.row {
  gap: 0.375rem;
}
</style>

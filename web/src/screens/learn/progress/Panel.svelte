<!-- One subject of the progress, headed by its present figure. -->
<script lang="ts">
import type { Snippet } from 'svelte';

let { title, figure, children }: { title: string; figure?: string; children: Snippet } = $props();

const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <header>
    <h2 {id}>{title}</h2>
    {#if figure}
      <p>{figure}</p>
    {/if}
  </header>
  {@render children()}
</section>

<style>
section {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.625rem;
  font-size: 0.9375rem;
}

header {
  display: flex;
  gap: 0.75rem;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  font-size: 1.1875rem;
}

p {
  color: var(--accent);
  font: 600 1.75rem / 1 var(--font-display);
  white-space: nowrap;
}
</style>

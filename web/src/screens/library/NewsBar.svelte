<!-- Floats at the foot of a list, so that its news moves nothing under the finger. -->
<script lang="ts">
import type { Snippet } from 'svelte';

let { text, children }: { text: string; children?: Snippet } = $props();

// Whatever takes the focus scrolls clear of the bar.
$effect(() => {
  const { style } = document.documentElement;
  style.scrollPaddingBottom = text ? '5rem' : '';
  return () => style.removeProperty('scroll-padding-bottom');
});
</script>

<div class={text ? 'bar' : 'visually-hidden'}>
  <p aria-live="polite">{text}</p>
  {@render children?.()}
</div>

<style>
.bar {
  position: fixed;
  inset: auto 0 0.75rem;
  z-index: 5;
  display: flex;
  gap: 0.25rem;
  align-items: center;
  width: fit-content;
  max-width: calc(100vw - 1rem);
  min-height: 3.125rem;
  margin: 0 auto;
  padding: 0.375rem;
  border: 1px solid var(--accent);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-raised);
}

p {
  padding: 0 0.625rem;
  font-size: 0.9375rem;
}
</style>

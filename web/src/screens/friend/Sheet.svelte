<!-- A narrow page with no board: a form, or an explanation. -->
<script lang="ts">
import type { Snippet } from 'svelte';

let { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="sheet" tabindex="-1">
  <h1>{title}</h1>
  {@render children()}
</div>

<style>
.sheet {
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
  max-width: 29rem;
  padding-top: clamp(0.5rem, 4dvh - 1rem, 2rem);
  overflow-wrap: anywhere;

  h1 {
    font-size: clamp(1.5rem, 7vw, 2rem);
  }
}
</style>

<!-- A list of games, in as many columns as fit. -->
<script lang="ts">
import type { Snippet } from 'svelte';

let { label, children }: { label?: string; children: Snippet } = $props();
</script>

<ul aria-label={label}>
  {@render children()}
</ul>

<style>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
  gap: 0.5rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>

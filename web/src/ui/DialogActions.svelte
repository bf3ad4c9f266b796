<!-- The buttons at the foot of a dialog, which stay in view while it scrolls. -->
<script lang="ts">
import type { Snippet } from 'svelte';

let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
div {
  position: sticky;
  bottom: 0;
  display: flex;
  gap: 0.5rem;
  margin: -0.5rem calc(-1 * var(--pad)) calc(-1 * var(--pad));
  padding: 0.625rem var(--pad) var(--pad);
  background: var(--surface);
  box-shadow: var(--foot-shadow, none);

  > :global(*) {
    flex: 1;
  }
}
</style>

<!-- Fetched with the first hint, so that the coach's parts stay out of the first download. -->
<script module lang="ts">
export { boardMarks } from '../../ui/coach/marks.ts';
</script>

<script lang="ts">
import MarkKey from '../../ui/coach/MarkKey.svelte';
import Sentences from '../../ui/coach/Sentences.svelte';
import type { Hint } from '../../wasm/engine/outflank.js';

let { hint }: { hint: Hint } = $props();
</script>

<div class="muted">
  <Sentences of={hint.text} />
  <!-- The words name the move, so its ring needs no key. -->
  <MarkKey marks={hint.marks.filter(({ meaning }) => meaning !== 'best')} />
</div>

<style>
div {
  display: grid;
  gap: 0.25rem;
  justify-items: center;
  font-size: clamp(0.875rem, 1.9dvh, 0.9375rem);
  line-height: 1.25;
  text-wrap: wrap;

  :global(ul) {
    justify-content: center;
  }
}
</style>

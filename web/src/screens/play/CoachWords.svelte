<!-- Fetched when the coach first speaks, so that the coach's parts stay out of the first download. -->
<script module lang="ts">
export { boardMarks } from '../../ui/coach/marks.ts';
</script>

<script lang="ts">
import type { Message } from '../../text/message.ts';
import MarkKey from '../../ui/coach/MarkKey.svelte';
import Sentences from '../../ui/coach/Sentences.svelte';
import type { CoachMark } from '../../wasm/engine/outflank.js';

let { text, keyed }: { text: Message[]; keyed: CoachMark[] } = $props();
</script>

<div class="muted">
  <Sentences of={text} />
  <MarkKey marks={keyed} />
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

<!-- Stays until it is dismissed, so that nobody has to race a timer for a deleted game. -->
<script lang="ts">
import X from '@lucide/svelte/icons/x';
import { countOf } from '../../model/narration.ts';
import { bin } from './bin.svelte.ts';

/** `onleave` is called when the bar goes, taking the focus with it. */
let { onleave }: { onleave: () => void } = $props();

let undoButton = $state<HTMLElement>();

export const focus = () => undoButton?.focus({ preventScroll: true });

const WORKING = { deleting: 'Deleting…', undoing: 'Putting back…' };
const isShown = $derived(bin.busy !== null || bin.lastCount > 0);

async function undo() {
  if (bin.busy) return;
  await bin.undo();
  if (bin.lastCount === 0) onleave();
}

function dismiss() {
  bin.empty();
  onleave();
}
</script>

<div class={isShown ? 'bar' : 'visually-hidden'}>
  <p aria-live="polite">
    {#if isShown}
      {bin.busy ? WORKING[bin.busy] : `Deleted ${countOf(bin.lastCount, 'game')}.`}
    {/if}
  </p>
  {#if bin.lastCount > 0}
    <button
      type="button"
      class="button small primary"
      aria-disabled={bin.busy !== null}
      bind:this={undoButton}
      onclick={undo}
    >
      Undo
    </button>
    <button type="button" class="button small quiet icon" aria-label="Dismiss" onclick={dismiss}>
      <X size={18} />
    </button>
  {/if}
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

/* Whatever takes the focus scrolls clear of the bar. */
:global(html):has(.bar) {
  scroll-padding-bottom: 5rem;
}
</style>

<!-- Stays until it is dismissed, so that nobody has to race a timer for a deleted game. -->
<script lang="ts">
import X from '@lucide/svelte/icons/x';
import { t } from '../../text/words.ts';
import { bin } from './bin.svelte.ts';
import NewsBar from './NewsBar.svelte';

/** `onleave` is called when the bar goes, taking the focus with it. */
let { onleave }: { onleave: () => void } = $props();

let undoButton = $state<HTMLElement>();

export const focus = () => undoButton?.focus({ preventScroll: true });

const count = $derived(bin.undoable.length);
const text = $derived.by(() => {
  if (bin.busy) return t(bin.busy === 'deleting' ? 'library-deleting' : 'library-restoring');
  return count > 0 ? t('library-deleted', { count }) : '';
});

async function undo() {
  if (bin.busy) return;
  await bin.restore(bin.undoable);
  if (count === 0) onleave();
}

function dismiss() {
  bin.forgetDeletions();
  onleave();
}
</script>

<NewsBar {text}>
  {#if count > 0}
    <button
      type="button"
      class="button small primary"
      aria-disabled={bin.busy !== null}
      data-meaning={bin.undoable[0]}
      bind:this={undoButton}
      onclick={undo}
    >
      {t('library-undo')}
    </button>
    <button
      type="button"
      class="button small quiet icon"
      aria-label={t('library-dismiss')}
      onclick={dismiss}
    >
      <X size={18} />
    </button>
  {/if}
</NewsBar>

<!-- The buttons that send something out, and the news of how that went. -->
<script lang="ts">
import Check from '@lucide/svelte/icons/check';
import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import Send from '@lucide/svelte/icons/send';
import { download } from '../../lib/download.ts';
import { tellError } from '../../text/words.ts';
import DialogActions from '../../ui/DialogActions.svelte';

interface Props {
  /** Resolves to whether it worked. */
  copy?: () => Promise<boolean>;
  /** What to do if it did not. */
  byHand: string;
  file?: File;
  /** For the device's own share sheet, where there is one that takes this. */
  shared?: ShareData;
}

let { copy, byHand, file, shared }: Props = $props();

/** Forgotten when there is something else to send. */
let outcome = $derived.by((): { copied?: boolean; problem?: string } => {
  void [file, shared];
  return {};
});

async function copyIt() {
  const copied = await copy?.();
  outcome = copied ? { copied } : { problem: `The browser would not copy it. ${byHand}` };
}

async function send() {
  try {
    await navigator.share(shared);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) outcome = { problem: `It could not be sent: ${tellError(error)}` };
  }
}
</script>

<p aria-live="polite" class={outcome.problem ? 'problem' : 'visually-hidden'}>
  {outcome.copied ? 'Copied to the clipboard.' : outcome.problem}
</p>
<DialogActions>
  {#if copy}
    {const Icon = $derived(outcome.copied ? Check : Copy)}
    <button type="button" class="button primary" onclick={copyIt}>
      <Icon size={17} />{outcome.copied ? 'Copied' : 'Copy'}
    </button>
  {/if}
  {#if file}
    <button type="button" class={['button', { primary: !copy }]} onclick={() => download(file)}>
      <Download size={17} />Download
    </button>
  {/if}
  {#if shared && navigator.canShare?.(shared)}
    <button type="button" class="button" onclick={send}><Send size={17} />Send</button>
  {/if}
</DialogActions>

<style>
/* Three must fit the narrowest phone. */
@media (max-width: 23rem) {
  button.button {
    flex: auto;
    padding: 0 0.25rem;
  }
}
</style>

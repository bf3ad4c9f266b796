<!-- The buttons that send something out, and the news of how that went. -->
<script lang="ts">
import Check from '@lucide/svelte/icons/check';
import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import Send from '@lucide/svelte/icons/send';
import { download } from '../../lib/download.ts';
import { messageOf } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import DialogActions from '../../ui/DialogActions.svelte';

interface Props {
  /** Resolves to whether it worked. */
  copy?: () => Promise<boolean>;
  /** What to say if it did not. */
  notCopied: string;
  file?: File;
  /** For the device's own share sheet, where there is one that takes this. */
  shared?: ShareData;
}

let { copy, notCopied, file, shared }: Props = $props();

/** Forgotten when there is something else to send. */
let outcome = $derived.by((): { copied?: boolean; problem?: string } => {
  void [file, shared];
  return {};
});

async function copyIt() {
  const copied = await copy?.();
  outcome = copied ? { copied } : { problem: notCopied };
}

async function send() {
  outcome = {};
  try {
    await navigator.share(shared);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) outcome = { problem: t('share-not-sent', { cause: messageOf(error) }) };
  }
}
</script>

<p aria-live="polite" class={outcome.problem ? 'problem' : 'visually-hidden'}>
  {outcome.copied ? t('share-copied-news') : outcome.problem}
</p>
<DialogActions>
  {#if copy}
    {const Icon = $derived(outcome.copied ? Check : Copy)}
    <button type="button" class="button primary" onclick={copyIt}>
      <Icon size={17} />{t(outcome.copied ? 'share-copied' : 'share-copy')}
    </button>
  {/if}
  {#if file}
    <button type="button" class={['button', { primary: !copy }]} onclick={() => download(file)}>
      <Download size={17} />{t('share-download')}
    </button>
  {/if}
  {#if shared && navigator.canShare?.(shared)}
    <button type="button" class="button" onclick={send}><Send size={17} />{t('share-send')}</button>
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

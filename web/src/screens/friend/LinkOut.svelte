<!-- A link for the friend, with the ways to get it to them. -->
<script lang="ts">
import Check from '@lucide/svelte/icons/check';
import Copy from '@lucide/svelte/icons/copy';
import Send from '@lucide/svelte/icons/send';
import { copyField } from '../../lib/clipboard.ts';
import { messageOf } from '../../text/message.ts';
import { t } from '../../text/words.ts';

interface Props {
  label: string;
  url: string;
  /** Whether sending it is what the player should do next. */
  isDue?: boolean;
  onsent?: () => void;
}

let { label, url, isDue = true, onsent }: Props = $props();

let field: HTMLInputElement;

const shared = $derived({ title: t('friend-share-title'), url });
const canSend = $derived(navigator.canShare?.(shared) ?? false);
/** Forgotten when there is another link. */
let outcome = $derived.by((): { copied?: boolean; problem?: string } => {
  void url;
  return {};
});
const CopyIcon = $derived(outcome.copied ? Check : Copy);

/** The game may have moved on while the share sheet was open. */
function noteSent(sent: string) {
  if (sent === url) onsent?.();
}

async function copy() {
  const sent = url;
  const copied = await copyField(field);
  outcome = copied ? { copied } : { problem: t('share-text-not-copied') };
  if (copied) noteSent(sent);
}

async function send() {
  const sent = url;
  outcome = {};
  try {
    await navigator.share(shared);
    noteSent(sent);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) outcome = { problem: t('share-not-sent', { cause: messageOf(error) }) };
  }
}
</script>

<div>
  <input
    class="field"
    aria-label={label}
    readonly
    value={url}
    onclick={() => field.select()}
    onfocus={() => field.select()}
    oncopy={() => onsent?.()}
    bind:this={field}
  >
  <button type="button" class={['button', { primary: isDue && !canSend }]} onclick={copy}>
    <CopyIcon size={17} />{t(outcome.copied ? 'share-copied' : 'share-copy')}
  </button>
  {#if canSend}
    <button type="button" class={['button', { primary: isDue }]} onclick={send}>
      <Send size={17} />{t('share-send')}
    </button>
  {/if}
</div>
<p aria-live="polite" class={outcome.problem ? 'problem' : 'visually-hidden'}>
  {outcome.copied ? t('share-copied-news') : outcome.problem}
</p>

<style>
div {
  display: flex;
  gap: 0.375rem;
}

input {
  min-width: 0;
  background: var(--page);
  color: var(--muted);
}

.button {
  flex: none;
  padding: 0 0.75rem;
}

@media (max-height: 48rem) {
  input,
  .button {
    min-height: 2.375rem;
  }
}
</style>

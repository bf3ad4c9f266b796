<!-- The header's places on a small screen. It is modal, so that a tap outside only closes it. -->
<script lang="ts">
import { t } from '../text/words.ts';
import { closeModal, showModal } from '../ui/modal.ts';
import Places from './Places.svelte';

let { current, onclose }: { current: string; onclose: () => void } = $props();

let dialog: HTMLDialogElement;

$effect(() => showModal(dialog));
</script>

<dialog aria-label={t('app-menu')} tabindex="-1" bind:this={dialog} {onclose}>
  <Places {current} stacked onchoose={() => closeModal(dialog)} />
</dialog>

<style>
dialog {
  inset: var(--header-height) 0.5rem auto auto;
  min-width: 13rem;
  max-height: calc(100dvh - var(--header-height) - 0.5rem);
  padding: 0.375rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-raised);
  color: inherit;
}

dialog::backdrop {
  background: none;
}
</style>

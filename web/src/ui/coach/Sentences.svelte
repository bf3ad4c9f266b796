<!-- A paragraph of the coach's, in which each term opens its entry in the glossary. -->
<script lang="ts">
import { isTerm, type Term } from '../../model/glossary.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import type { Message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import Words from '../Words.svelte';

interface Props {
  of: readonly Message[];
  onterm?: (term: Term) => void;
}

let { of, onterm = (term) => openDialog('glossary', { term }) }: Props = $props();

const SPACE = ' ';
</script>

{#snippet tagged(text: string, tag: string)}
  {#if isTerm(tag)}
    <button
      type="button"
      aria-haspopup="dialog"
      title={t('glossary-link')}
      onclick={() => onterm(tag)}
    >
      {text}
    </button>
  {:else}
    {text}
  {/if}
{/snippet}

{#if of.length > 0}
  <p>
    {#each of as sentence}
      <Words of={sentence} {tagged} />{SPACE}
    {/each}
  </p>
{/if}

<style>
button {
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  font-weight: 600;
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
  cursor: help;
}
</style>

<!-- A message whose `<tag>words</tag>` parts are drawn by the caller, as links for instance. -->
<script lang="ts">
import type { Snippet } from 'svelte';
import type { Message } from '../text/message.ts';
import { phrasesOf } from '../text/words.ts';

let { of, tagged }: { of: Message; tagged: Snippet<[text: string, tag: string]> } = $props();
</script>

{#each phrasesOf(of) as { text, tag }}
  {#if tag}
    {@render tagged(text, tag)}
  {:else}
    {text}
  {/if}
{/each}

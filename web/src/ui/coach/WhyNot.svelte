<!-- The answer to an `Inquiry`, for a screen that has a status of its own. -->
<script lang="ts">
import type { Snippet } from 'svelte';
import Comment from './Comment.svelte';
import { answerTo } from './commentary.ts';
import type { Inquiry } from './inquiry.svelte.ts';
import Lines from './Lines.svelte';

interface Props {
  inquiry: Inquiry;
  onclose: () => void;
  /** Buttons. */
  children?: Snippet;
}

let { inquiry, onclose, children }: Props = $props();

const answer = $derived(answerTo(inquiry));
</script>

{#if answer}
  <Comment {...answer} secondary {onclose}>
    {#if inquiry.reading}
      <Lines reading={inquiry.reading} />
    {/if}
    {#if children}
      <div class="row">{@render children()}</div>
    {/if}
  </Comment>
{/if}

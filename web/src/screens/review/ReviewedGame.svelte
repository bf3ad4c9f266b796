<script lang="ts">
import { onMount, untrack } from 'svelte';
import type { Entry } from '../../model/entry.ts';
import { session } from '../../state/session.svelte.ts';
import Retry from './Retry.svelte';
import { Review } from './review.svelte.ts';
import Walkthrough from './Walkthrough.svelte';

interface Props {
  entry: Entry;
  retrying: boolean;
  /** The move to begin at; 0 or nonsense for none. */
  move: number;
}

let { entry, retrying, move }: Props = $props();

const review = new Review(untrack(() => entry));

onMount(() => {
  if (entry.id === session.saved.id && review.view.turns.length > 0) session.noteHint();
  review.start();
  return () => review.stop();
});

const startAt = $derived(review.view.turns[move - 1] ? move : 0);
</script>

{#if retrying && review.state === 'done' && review.mistakes.length > 0}
  <Retry {review} {startAt} />
{:else if retrying && review.state === 'working'}
  <div class="sheet">
    <h1>Try again</h1>
    <p role="status">Finding the mistakes…</p>
  </div>
{:else}
  <Walkthrough {review} {startAt} />
{/if}

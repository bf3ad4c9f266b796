<script lang="ts">
import { onMount, untrack } from 'svelte';
import type { Entry } from '../../model/entry.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';
import Retry from './Retry.svelte';
import { Review } from './review.svelte.ts';
import Walkthrough from './Walkthrough.svelte';

interface Props {
  entry: Entry;
  retrying: boolean;
  query: URLSearchParams;
}

let { entry, retrying, query }: Props = $props();

const review = new Review(untrack(() => entry));

onMount(() => {
  if (entry.id === session.saved.id && review.view.turns.length > 0) session.noteHint();
  review.start();
  return () => review.stop();
});

const start = $derived.by(() => {
  const move = Number(query.get('move'));
  return { at: review.view.turns[move - 1] ? move : 0 };
});

// Settled on arrival: the deep pass must not take away a mistake that is being tried.
const canRetry = $derived(retrying && review.isGraded && untrack(() => review.mistakes.length > 0));
</script>

{#if canRetry}
  {#key start}
    <Retry {review} startAt={start.at} />
  {/key}
{:else if retrying && !review.isGraded && review.isWorking}
  <div class="sheet">
    <h1>{t('review-try-again')}</h1>
    <p role="status">{t('review-retry-finding')}</p>
  </div>
{:else}
  <Walkthrough {review} {start} />
{/if}

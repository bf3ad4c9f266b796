<!-- One quiet line on how thorough the review is, with the one thing to do about it. -->
<script lang="ts">
import { t } from '../../text/words.ts';
import type { Review } from './review.svelte.ts';
import type { Tour } from './tour.svelte.ts';

let { review, tour }: { review: Review; tour: Tour } = $props();

const counts = $derived({ done: review.deepCount, count: review.chosen.length });
const isRunning = $derived(review.stage === 'deep' && review.isWorking && !tour.isOutdated);

const { news, action, run } = $derived.by(() => {
  const { stage, failure } = review;
  if (tour.isOutdated)
    return {
      news: t('review-deep-differs'),
      action: t('review-update'),
      run: () => tour.select(tour.at),
    };
  if (stage === 'released')
    return { news: t('review-released'), action: t('review-redo'), run: () => review.redo() };
  if (stage !== 'deep') return { news: stage === 'done' ? t('review-deep-done') : '' };
  if (isRunning) return { news: '', action: t('review-stop'), run: () => review.stop() };
  return {
    news: failure ? t('review-deep-failed', { cause: failure }) : t('review-deep-stopped', counts),
    action: t('review-resume'),
    run: () => review.start(),
  };
});
</script>

<section class={{ news: tour.isOutdated }} aria-label={t('review-deep')} tabindex="-1">
  {#if isRunning}
    <label>
      {t('review-deep-progress', counts)}
      <progress max={counts.count} value={counts.done}></progress>
    </label>
  {/if}
  <span aria-live="polite">{news}</span>
  {#if action}
    <button type="button" class="link" onclick={run}>{action}</button>
  {/if}
</section>

<style>
section {
  display: flex;
  flex: none;
  gap: 0.375rem;
  align-items: center;
  min-height: 1.75rem;
  padding: 0 0.25rem 0 0.625rem;
  border-radius: var(--radius-small);
  color: var(--muted);
  font-size: 0.8125rem;
  line-height: 1.1;
}

.news {
  background: var(--accent-soft);
  color: var(--text);
}

label {
  display: flex;
  flex: 1;
  gap: 0.625rem;
  align-items: center;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

progress {
  flex: 1;
  width: 0;
  height: 0.25rem;
}

button {
  flex: none;
  min-height: 1.75rem;
  margin-left: auto;
  padding: 0 0.375rem;
}
</style>

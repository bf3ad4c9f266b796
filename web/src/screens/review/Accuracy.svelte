<script lang="ts">
import { nameOf } from '../../model/caption.ts';
import { colorName } from '../../model/names.ts';
import DiscIcon from '../../ui/DiscIcon.svelte';
import type { Review } from './review.svelte.ts';

let { review }: { review: Review } = $props();

const sides = $derived([
  { color: 'black', accuracy: review.summary?.blackAccuracy ?? null },
  { color: 'white', accuracy: review.summary?.whiteAccuracy ?? null },
] as const);
const total = $derived(review.view.turns.length - review.game.given);
const hasNames = $derived(
  review.entry.imported?.details.black || review.entry.imported?.details.white,
);
const working = $derived(review.state === 'working');
</script>

{#if review.state === 'done'}
  <section class="sides" aria-label="Accuracy">
    {#each sides as { color, accuracy } (color)}
      <p class={['box', 'side', { named: hasNames }]}>
        <b><DiscIcon {color} /> <bdi>{nameOf(review.entry, color)}</bdi></b>
        <small class="muted"
          ><span class="visually-hidden">{colorName(color)}’s </span>accuracy</small
        >
        <strong>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</strong>
      </p>
    {/each}
  </section>
{:else}
  <div class="box">
    <label>
      <small>{working ? 'Reviewing' : 'Stopped at'} {review.graded.length} of {total} moves</small>
      <progress max={total} value={review.graded.length}></progress>
    </label>
    <button
      type="button"
      class="button small"
      onclick={() => (working ? review.stop() : review.start())}
    >
      {working ? 'Cancel' : 'Resume'}
    </button>
  </div>
{/if}

<style>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.375rem;
}

.box {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  justify-content: space-between;
  height: clamp(2.75rem, 7dvh, 3.5rem);
  padding: 0 clamp(0.375rem, 2.5vmin, 0.875rem);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  line-height: 1.15;
  white-space: nowrap;
}

label {
  display: grid;
  flex: 1;
  gap: 0.25rem;
  padding-right: 0.5rem;
}

b {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  font-size: 0.9375rem;
  font-weight: 650;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
}

small {
  display: block;
  font-size: 0.8125rem;
}

strong {
  font: 600 clamp(1rem, 5.5vmin, 1.625rem) / 1 var(--font-display);
}

.side {
  display: grid;
  grid-template: "name figure" "label figure" / minmax(0, 1fr) auto;
  row-gap: 0;
  align-content: center;

  b {
    grid-area: name;
  }

  strong {
    grid-area: figure;
  }
}

/* People's names need the whole width. */
.named {
  grid-template-areas: "name name" "label figure";
  align-items: baseline;

  strong {
    font-size: 1.125rem;
  }
}
</style>

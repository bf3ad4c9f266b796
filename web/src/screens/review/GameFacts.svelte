<!-- Who played an imported game, where and when, and what its reader had to say. -->
<script lang="ts">
import { dateText, dotted, occasionOf } from '../../model/caption.ts';
import type { Entry } from '../../model/entry.ts';
import { sentence } from '../../model/score-wording.ts';
import { message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import Words from '../../ui/Words.svelte';

let { entry }: { entry: Entry } = $props();

const { black, white, blackRating, whiteRating, date } = $derived(entry.details);
const rated = (name = t('review-unknown-player'), rating?: number) =>
  rating ? t('review-rated', { name, rating: rating.toFixed(0) }) : name;
const occasion = $derived(dotted(occasionOf(entry.details), dateText(date)));
</script>

{#if black || white}
  <p>
    <Words
      of={message('review-players', {
        black: rated(black, blackRating),
        white: rated(white, whiteRating),
      })}
    >
      {#snippet tagged(name)}
        <bdi>{name}</bdi>
      {/snippet}
    </Words>
  </p>
{/if}
{#each [occasion, ...(entry.imported?.notes ?? []).map((note) => sentence(t(note)))].filter(
  Boolean,
) as line}
  <p>{line}</p>
{/each}

<style>
p {
  color: var(--muted);
  font-size: 0.8125rem;
  line-height: 1.35;
  overflow-wrap: anywhere;

  &:first-of-type {
    margin-top: 0.2rem;
  }
}
</style>

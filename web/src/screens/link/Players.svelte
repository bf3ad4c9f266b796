<!-- Who plays each colour, and the discs that they have. -->
<script lang="ts">
import { nameOf } from '../../model/caption.ts';
import type { Details } from '../../model/full-game.ts';
import type { PositionView } from '../../model/rules.ts';
import { message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import DiscIcon from '../../ui/DiscIcon.svelte';
import Words from '../../ui/Words.svelte';

let { details, position }: { details: Details; position: PositionView } = $props();
</script>

{#snippet tagged(text: string)}
  <span class="visually-hidden">{text}</span>
{/snippet}

<ul aria-label={t('link-players')}>
  {#each ['black', 'white'] as const as color (color)}
    {const rating = $derived(details[`${color}Rating`])}
    <li>
      <DiscIcon {color} />
      {#if details[color]}
        <span class="visually-hidden">{t('library-side', { color })}</span>
      {/if}
      <bdi title={details[color]}>{nameOf({ details }, color)}</bdi>
      {#if rating !== undefined}
        <small class="muted"
          ><Words
            of={message('link-rating', { rating: String(Math.round(rating)) })}
            {tagged}
          /></small
        >
      {/if}
      <b><Words of={message('link-discs', { count: position[color].discs })} {tagged} /></b>
    </li>
  {/each}
</ul>

<style>
ul {
  margin: 0;
  padding: 0 0.375rem;
  list-style: none;
}

li {
  position: relative;
  display: flex;
  gap: 0.5rem;
  align-items: center;
  font-size: 1.0625rem;
}

bdi {
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  margin-left: auto;
  font: 600 1.1875rem var(--font-display);
}
</style>

<!-- Where an exercise came from. It is told only once the exercise is solved. -->
<script lang="ts">
import { dayLabel } from '../../../model/days.ts';
import { turnSquare } from '../../../model/symmetry.ts';
import { reviewer } from '../../../state/reviewer.svelte.ts';
import { t } from '../../../text/words.ts';
import LessonLink from '../lessons/LessonLink.svelte';
import { type Card, symmetryOf } from './schedule.ts';

let { card }: { card: Card } = $props();

const game = $derived(reviewer.games.find(({ id }) => id === card.game.id));
</script>

<p>
  {t(symmetryOf(card) ? 'practice-origin-turned' : 'practice-origin', {
    date: dayLabel(card.game.day, { month: 'long' }),
    number: card.number,
    square: turnSquare(card.played, symmetryOf(card)),
  })}
</p>
<p class="row">
  {#if game}
    <a href="#/review/{encodeURIComponent(game.saved.id)}?move={card.number}"
      >{t('practice-see-game')}</a
    >
  {/if}
  <LessonLink kind={card.kind} />
</p>

<style>
.row {
  column-gap: 1.25rem;
}
</style>

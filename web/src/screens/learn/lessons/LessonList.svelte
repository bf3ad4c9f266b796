<script lang="ts">
import { excerpt } from '../../../lib/excerpt.ts';
import { openDialog } from '../../../state/dialogs.svelte.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import Words from '../../../ui/Words.svelte';
import Shelf from '../exercise/Shelf.svelte';
import TaskCard from '../exercise/TaskCard.svelte';
import { addressOf, isDone, isSolved } from './course.ts';
import { CHAPTERS, LESSONS, type Lesson } from './lessons.ts';

/** What the address asked for, if there is no such lesson. */
let { missing }: { missing?: string } = $props();

const solved = $derived(LESSONS.filter(isDone).length);

function howFar({ positions }: Lesson) {
  const solved = positions.filter(isSolved).length;
  return solved ? t('lessons-begun', { solved, count: positions.length }) : undefined;
}
</script>

<Shelf
  title={t('lessons-title')}
  problem={missing && t('lessons-no-such-lesson', { text: excerpt(missing) })}
>
  {#snippet intro()}
    <Words of={message('lessons-intro', { solved, count: LESSONS.length })}>
      {#snippet tagged(text)}
        <a href="#/tutorial">{text}</a>
      {/snippet}
    </Words>
  {/snippet}
  {#snippet cards()}
    {#each Object.entries(CHAPTERS) as [chapter, lessons] (chapter)}
      <h2>{t(`lessons-chapter-${chapter}`)}</h2>
      {#each lessons as lesson (lesson.id)}
        <TaskCard
          href={addressOf(lesson)}
          discs={lesson.start}
          level={3}
          title={t('lessons-numbered', {
            number: LESSONS.indexOf(lesson) + 1,
            title: message(`lessons-name-${lesson.id}`),
          })}
          detail={t(`lessons-summary-${lesson.id}`)}
          solved={isDone(lesson)}
          begun={howFar(lesson)}
        />
      {/each}
    {/each}
  {/snippet}
  <p>
    <button type="button" class="link" onclick={() => openDialog('glossary', {})}>
      {t('lessons-glossary')}
    </button>
  </p>
</Shelf>

<style>
h2 {
  grid-column: 1 / -1;
  font-size: 1.375rem;

  &:not(:first-child) {
    margin-top: 1rem;
  }
}
</style>

<script lang="ts">
import { excerpt } from '../../../lib/excerpt.ts';
import { openDialog } from '../../../state/dialogs.svelte.ts';
import { progressIn } from '../../../state/progress.svelte.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import Words from '../../../ui/Words.svelte';
import Shelf from '../exercise/Shelf.svelte';
import TaskCard from '../exercise/TaskCard.svelte';
import { LESSONS, startOf } from './lessons.ts';

/** What the address asked for, if there is no such lesson. */
let { missing }: { missing?: string } = $props();

const solved = $derived(LESSONS.filter(({ id }) => progressIn.lessons.isSolved(id)).length);
</script>

<Shelf
  title={t('lessons-title')}
  problem={missing && t('lessons-no-such-lesson', { text: excerpt(missing) })}
>
  {#snippet intro()}
    <Words of={message('lessons-intro', { solved, count: LESSONS.length })}>
      {#snippet tagged(text)}
        <a href="guide/how-to-play/">{text}</a>
      {/snippet}
    </Words>
  {/snippet}
  {#snippet cards()}
    {#each LESSONS as lesson, at (lesson.id)}
      <TaskCard
        href="#/lessons/{lesson.id}"
        discs={startOf(lesson)}
        title={t('lessons-numbered', {
          number: at + 1,
          title: message(`lessons-name-${lesson.id}`),
        })}
        detail={t(`lessons-summary-${lesson.id}`)}
        solved={progressIn.lessons.isSolved(lesson.id)}
      />
    {/each}
  {/snippet}
  <p>
    <button type="button" class="link" onclick={() => openDialog('glossary', {})}>
      {t('lessons-glossary')}
    </button>
  </p>
</Shelf>

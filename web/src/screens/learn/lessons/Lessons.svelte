<script lang="ts">
import { progressIn } from '../../../state/progress.svelte.ts';
import type { ScreenProps } from '../../../state/router.svelte.ts';
import { t } from '../../../text/words.ts';
import Exercise from '../exercise/Exercise.svelte';
import LessonList from './LessonList.svelte';
import { LESSONS } from './lessons.ts';
import { taskOf } from './task.ts';

let { path }: ScreenProps = $props();

const lesson = $derived(LESSONS.find(({ id }) => id === path[0]));
const next = $derived(lesson && LESSONS[LESSONS.indexOf(lesson) + 1]);
</script>

{#if lesson}
  {#key lesson}
    {const { id } = $derived(lesson)}
    <Exercise
      task={taskOf(lesson)}
      title={t(`lessons-name-${id}`)}
      back={{ href: '#/lessons', label: t('lessons-all') }}
      next={next
        ? { href: `#/lessons/${next.id}`, label: t('lessons-next') }
        : { href: '#/puzzles', label: t('lessons-to-puzzles') }}
      onmilestone={(milestone) => progressIn.lessons.record(id, milestone)}
    >
      <p>{t(`lessons-idea-${id}`)}</p>
      <p><a href="guide/strategy/#{id}">{t('lessons-read-more')}</a></p>
    </Exercise>
  {/key}
{:else}
  <LessonList missing={path[0]} />
{/if}

<script lang="ts">
import type { ScreenProps } from '../../../state/router.svelte.ts';
import Exercise from '../practice/Exercise.svelte';
import LessonList from './LessonList.svelte';
import { LESSONS } from './lessons.ts';
import { progress } from './progress.ts';
import { taskOf } from './task.ts';

let { path }: ScreenProps = $props();

const lesson = $derived(LESSONS.find(({ id }) => id === path[0]));
const next = $derived(lesson && LESSONS[LESSONS.indexOf(lesson) + 1]);
</script>

{#if lesson}
  {#key lesson}
    {const { id, title, idea } = $derived(lesson)}
    <Exercise
      task={taskOf(lesson)}
      {title}
      back={{ href: '#/lessons', label: 'All lessons' }}
      next={next
        ? { href: `#/lessons/${next.id}`, label: 'Next lesson' }
        : { href: '#/puzzles', label: 'Try the puzzles' }}
      onmilestone={(milestone) => progress.record(id, milestone)}
    >
      <p>{idea}</p>
      <p><a href="guide/strategy/#{id}">Read more in the guide</a></p>
    </Exercise>
  {/key}
{:else}
  <LessonList missing={path[0]} />
{/if}

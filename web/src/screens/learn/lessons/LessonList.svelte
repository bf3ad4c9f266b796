<script lang="ts">
import Shelf from '../practice/Shelf.svelte';
import TaskCard from '../practice/TaskCard.svelte';
import { LESSONS, startOf } from './lessons.ts';
import { progress } from './progress.ts';

/** What the address asked for, if there is no such lesson. */
let { missing }: { missing?: string } = $props();

const solved = $derived(LESSONS.filter(({ id }) => progress.isSolved(id)).length);
</script>

<Shelf title="Lessons" problem={missing && `There is no lesson “${missing}”.`}>
  {#snippet intro()}
    One idea and one position each. You have solved {solved} of {LESSONS.length}. New to the game?
    Read <a href="guide/how-to-play/">how to play</a> first.
  {/snippet}
  {#snippet cards()}
    {#each LESSONS as lesson, at (lesson.id)}
      <TaskCard
        href="#/lessons/{lesson.id}"
        discs={startOf(lesson)}
        title="{at + 1}. {lesson.title}"
        detail={lesson.summary}
        solved={progress.isSolved(lesson.id)}
      />
    {/each}
  {/snippet}
</Shelf>

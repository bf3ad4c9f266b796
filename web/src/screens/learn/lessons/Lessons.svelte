<script lang="ts">
import type { ScreenProps } from '../../../state/router.svelte.ts';
import LessonList from './LessonList.svelte';
import LessonPart from './LessonPart.svelte';
import { LESSONS } from './lessons.ts';

let { path }: ScreenProps = $props();

const lesson = $derived(LESSONS.find(({ id }) => id === path[0]));
const position = $derived(lesson?.positions.find((_, at) => `${at + 1}` === path[1]));
</script>

{#if lesson && (position || !path[1])}
  {#key position ?? lesson}
    <LessonPart {lesson} {position} />
  {/key}
{:else}
  <LessonList missing={path.join('/')} />
{/if}

<script lang="ts">
import type { ScreenProps } from '../../../state/router.svelte.ts';
import Exercise from '../practice/Exercise.svelte';
import { endgameTask } from '../practice/endgame.ts';
import PuzzleList from './PuzzleList.svelte';
import {
  addressOf,
  isTheme,
  nextUnsolved,
  PUZZLES,
  progress,
  puzzleOfTheDay,
  THEMES,
} from './puzzles.ts';

let { path, query }: ScreenProps = $props();

const PROMPT = {
  text: 'Only one move wins. Find it, then play the win out to the end.',
  marks: [],
};

const wanted = $derived(path[0]);
const isDaily = $derived(wanted === 'today');
const puzzle = $derived(
  isDaily ? puzzleOfTheDay() : PUZZLES.find(({ number }) => `${number}` === wanted),
);
const theme = $derived([query.get('theme')].find(isTheme) ?? null);
const next = $derived(puzzle && nextUnsolved(isDaily ? 0 : puzzle.number, theme));
</script>

{#if puzzle}
  {#key puzzle}
    {const { position, number, empties, themes } = $derived(puzzle)}
    <Exercise
      task={endgameTask(position, PROMPT)}
      title={isDaily ? 'Puzzle of the day' : `Puzzle ${number}`}
      back={{ href: addressOf(undefined, theme), label: 'All puzzles' }}
      next={{ href: addressOf(next, theme), label: next ? 'Next puzzle' : 'All puzzles' }}
      onmilestone={(milestone) => progress.record(position, milestone)}
    >
      {#snippet children(solved)}
        {#if solved}
          {#each themes as name (name)}
            <p><a href={addressOf(undefined, name)}>{THEMES[name].name}</a>. {THEMES[name].idea}</p>
          {/each}
        {:else}
          <p>
            It starts with {empties} empty squares, and the computer defends perfectly.
            {progress.isSolved(position) ? 'You have solved this one before.' : ''}
          </p>
        {/if}
      {/snippet}
    </Exercise>
  {/key}
{:else}
  <PuzzleList {theme} missing={wanted} />
{/if}

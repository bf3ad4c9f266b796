<script lang="ts">
import Shelf from '../practice/Shelf.svelte';
import TaskCard from '../practice/TaskCard.svelte';
import PuzzleGroup from './PuzzleGroup.svelte';
import {
  addressOf,
  nextUnsolved,
  PUZZLES,
  progress,
  puzzleOfTheDay,
  THEMES,
  type Theme,
  withTheme,
} from './puzzles.ts';

/** `missing` is what the address asked for, if there is no such puzzle. */
let { theme, missing }: { theme: Theme | null; missing?: string } = $props();

const daily = puzzleOfTheDay();
const themes = [null, ...(Object.keys(THEMES) as Theme[])];
const shown = $derived(withTheme(theme));
const sizes = $derived([...new Set(shown.map((puzzle) => puzzle.empties))]);
const next = $derived(nextUnsolved(0, theme));
const solved = $derived(PUZZLES.filter(({ position }) => progress.isSolved(position)).length);
</script>

<Shelf title="Puzzles" problem={missing && `There is no puzzle “${missing}”.`}>
  {#snippet intro()}
    Endgames in which just one move wins. You have solved {solved} of {PUZZLES.length}.
  {/snippet}

  {#snippet cards()}
    {#if next}
      <TaskCard
        href={addressOf(next, theme)}
        discs={next.position}
        title={solved ? 'Carry on' : 'Start here'}
        detail="Puzzle {next.number}, with {next.empties} empty squares"
        solved={false}
      />
    {/if}
    {#if daily}
      <TaskCard
        href="#/puzzles/today"
        discs={daily.position}
        title="Puzzle of the day"
        detail={new Date().toLocaleDateString('en-GB', {
          weekday: 'long',
          day: 'numeric',
          month: 'long',
        })}
        solved={progress.isSolved(daily.position)}
      />
    {/if}
  {/snippet}

  <nav class="row" aria-label="Themes">
    {#each themes as name (name)}
      <a
        class={['button', 'small', { primary: name === theme }]}
        href={addressOf(undefined, name)}
        aria-current={name === theme}
      >
        {name ? THEMES[name].name : 'All themes'}
      </a>
    {/each}
  </nav>

  <div class="card groups">
    {#each sizes as size (size)}
      <PuzzleGroup
        {size}
        {theme}
        puzzles={shown.filter((puzzle) => puzzle.empties === size)}
        open={size === next?.empties}
      />
    {/each}
  </div>
</Shelf>

<style>
.groups {
  padding-block: 0.25rem;
}

@media (forced-colors: active) {
  [aria-current="true"] {
    border: 3px solid Highlight;
  }
}
</style>

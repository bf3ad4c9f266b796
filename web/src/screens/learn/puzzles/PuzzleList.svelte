<script lang="ts">
import { t } from '../../../text/words.ts';
import Shelf from '../exercise/Shelf.svelte';
import TaskCard from '../exercise/TaskCard.svelte';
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

/** `problem` says what the address asked for that does not exist. */
let { theme, problem }: { theme: Theme | null; problem?: string } = $props();

const daily = puzzleOfTheDay();
const themes = [null, ...THEMES];
const shown = $derived(withTheme(theme));
const sizes = $derived([...new Set(shown.map((puzzle) => puzzle.empties))]);
const next = $derived(nextUnsolved(0, theme));
const solved = $derived(PUZZLES.filter(({ position }) => progress.isSolved(position)).length);
</script>

<Shelf title={t('puzzles-title')} {problem}>
  {#snippet intro()}
    {t('puzzles-intro', { solved, count: PUZZLES.length })}
  {/snippet}

  {#snippet cards()}
    {#if next}
      <TaskCard
        href={addressOf(next, theme)}
        discs={next.position}
        title={t(solved ? 'puzzles-carry-on' : 'puzzles-start-here')}
        detail={t('puzzles-next-detail', { number: next.number, empties: next.empties })}
        solved={false}
      />
    {/if}
    {#if daily}
      <TaskCard
        href="#/puzzles/today"
        discs={daily.position}
        title={t('puzzles-daily')}
        detail={t('puzzles-date', { time: Date.now() })}
        solved={progress.isSolved(daily.position)}
      />
    {/if}
  {/snippet}

  <nav class="row" aria-label={t('puzzles-themes')}>
    {#each themes as name (name)}
      <a
        class={['button', 'small', { primary: name === theme }]}
        href={addressOf(undefined, name)}
        aria-current={name === theme}
      >
        {t(name ? `puzzles-theme-${name}` : 'puzzles-all-themes')}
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

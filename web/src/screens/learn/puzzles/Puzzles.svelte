<script lang="ts">
import { goTo, type ScreenProps } from '../../../state/router.svelte.ts';
import { t } from '../../../text/words.ts';
import { addressOf, readAddress } from './address.ts';
import PuzzleExercise from './PuzzleExercise.svelte';
import PuzzleList from './PuzzleList.svelte';
import type { Puzzle } from './puzzles.ts';
import { solver } from './solver.ts';
import TimedRun from './TimedRun.svelte';

let { path, query }: ScreenProps = $props();

const { puzzle, isDaily, theme, problem } = $derived(readAddress(path, query));
const next = $derived(
  puzzle && (puzzle.kind === 'won' ? solver.nextWon(puzzle) : solver.next(theme, puzzle)),
);

function titleOf({ kind, number }: Puzzle) {
  if (isDaily) return t('puzzles-daily');
  return t(kind === 'won' ? 'puzzles-won-title' : 'puzzles-puzzle', { number: `${number}` });
}

function putOff(puzzle: Puzzle) {
  solver.pass(puzzle);
  goTo(addressOf(next, theme));
}
</script>

{#if path[0] === 'run'}
  <TimedRun />
{:else if puzzle}
  {#key addressOf(puzzle, theme)}
    <PuzzleExercise
      {puzzle}
      drilled={theme}
      title={titleOf(puzzle)}
      back={{ href: addressOf(undefined, theme), label: t('puzzles-all') }}
      next={{ href: addressOf(next, theme), label: t(next ? 'puzzles-next' : 'puzzles-all') }}
      skip={{ label: t('learn-not-now'), onclick: () => putOff(puzzle) }}
    >
      {#if problem}
        <p class="problem" role="alert">{t(problem)}</p>
      {/if}
    </PuzzleExercise>
  {/key}
{:else}
  {#key theme}
    <PuzzleList {theme} problem={problem && t(problem)} />
  {/key}
{/if}

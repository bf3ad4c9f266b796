<!-- Plays one puzzle and records it. Load `solver` first, and give each puzzle a `{#key}`. -->
<script lang="ts">
import { type ComponentProps, type Snippet, untrack } from 'svelte';
import type { Milestone } from '../../../model/progress.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import { choiceTask } from '../exercise/choice.ts';
import Exercise from '../exercise/Exercise.svelte';
import { endgameTask } from '../exercise/endgame.ts';
import type { Puzzle } from './puzzles.ts';
import RatingFigure from './RatingFigure.svelte';
import { solver } from './solver.ts';
import ThemeNote from './ThemeNote.svelte';
import type { Theme } from './themes.ts';

type Props = Omit<ComponentProps<typeof Exercise>, 'task' | 'onmilestone' | 'children'> & {
  puzzle: Puzzle;
  /** The theme that the player chose to drill. The try is then not rated. */
  drilled?: Theme | null;
  onmilestone?: (milestone: Milestone) => void;
  children?: Snippet;
};

let { puzzle: given, drilled = null, onmilestone, children, ...frame }: Props = $props();

const MOST_THEMES = 2;

const puzzle = untrack(() => given);
const { number, position, answer, kind, rating, empties, themes, isWithdrawn } = puzzle;
const prompt = {
  text: [message(isWithdrawn ? 'puzzles-prompt-withdrawn' : `puzzles-prompt-${kind}`)],
  marks: [],
};
const task =
  kind === 'midgame'
    ? choiceTask({ start: position, prompt, answers: isWithdrawn ? undefined : [answer] })
    : endgameTask(position, prompt);

const theme = untrack(() => drilled);
if (theme) solver.tellTheme(puzzle);
const isNew = !solver.hasTried(puzzle);
const wasSolved = solver.isSolved(puzzle);
const mode = solver.modeOf(puzzle);
const step = $derived(solver.rounds.history.findLast((it) => it.puzzle === number));
const told = [...new Set([...themes.filter((it) => it === theme), ...themes])].slice(
  0,
  MOST_THEMES,
);

function record(milestone: Milestone) {
  solver.record(puzzle, milestone);
  onmilestone?.(milestone);
}
</script>

<Exercise {...frame} {task} onmilestone={record}>
  {#snippet children(solved)}
    {@render notes(solved)}
  {/snippet}
</Exercise>

{#snippet notes(solved: boolean)}
  {@render children?.()}
  {#if !isWithdrawn}
    {@render standing(solved)}
  {/if}
{/snippet}

{#snippet standing(solved: boolean)}
  {#if isNew && mode === 'rated'}
    <div aria-live="polite" aria-atomic="true">
      <RatingFigure of={solver.rounds.now} change={step?.change} />
    </div>
  {:else if mode !== 'won'}
    <p>
      {t(
        isNew
          ? 'puzzles-unrated-drill'
          : wasSolved
            ? 'puzzles-solved-before'
            : 'puzzles-tried-before',
      )}
    </p>
  {/if}
  {#if solved}
    {#each told as name (name)}
      <ThemeNote theme={name} />
    {/each}
    <p>{t('puzzles-rated', { number: `${number}`, rating: `${rating}` })}</p>
  {:else if kind !== 'midgame'}
    <p>{t('puzzles-about', { empties })}</p>
  {/if}
{/snippet}

<script lang="ts">
import type { ScreenProps } from '../../../state/router.svelte.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import Words from '../../../ui/Words.svelte';
import Exercise from '../exercise/Exercise.svelte';
import { endgameTask } from '../exercise/endgame.ts';
import PuzzleList from './PuzzleList.svelte';
import { addressOf, nextUnsolved, progress, readAddress } from './puzzles.ts';

let { path, query }: ScreenProps = $props();

const PROMPT = { text: [message('puzzles-prompt')], marks: [] };

const { puzzle, isDaily, theme, problem } = $derived(readAddress(path, query));
const next = $derived(puzzle && nextUnsolved(isDaily ? 0 : puzzle.number, theme));
</script>

{#if puzzle}
  {#key puzzle}
    {const { position, number, empties, themes } = $derived(puzzle)}
    <Exercise
      task={endgameTask(position, PROMPT)}
      title={isDaily ? t('puzzles-daily') : t('puzzles-puzzle', { number })}
      back={{ href: addressOf(undefined, theme), label: t('puzzles-all') }}
      next={{ href: addressOf(next, theme), label: t(next ? 'puzzles-next' : 'puzzles-all') }}
      onmilestone={(milestone) => progress.record(position, milestone)}
    >
      {#snippet children(solved)}
        {#if problem}
          <p class="problem" role="alert">{t(problem)}</p>
        {/if}
        {#if solved}
          {#each themes as name (name)}
            <p>
              <Words of={message(`puzzles-idea-${name}`)}>
                {#snippet tagged(text)}
                  <a href={addressOf(undefined, name)}>{text}</a>
                {/snippet}
              </Words>
            </p>
          {/each}
        {:else}
          <p>
            {t('puzzles-about', { empties })}
            {progress.isSolved(position) ? t('puzzles-solved-before') : ''}
          </p>
        {/if}
      {/snippet}
    </Exercise>
  {/key}
{:else}
  <PuzzleList {theme} problem={problem && t(problem)} />
{/if}

<!-- The way in to the puzzles, or to those of one theme. -->
<script lang="ts">
import { t } from '../../../text/words.ts';
import Shelf from '../exercise/Shelf.svelte';
import TaskCard from '../exercise/TaskCard.svelte';
import { addressOf, RUN_ADDRESS } from './address.ts';
import NextCard from './NextCard.svelte';
import PuzzleGroup from './PuzzleGroup.svelte';
import { OFFERED, ONE_ANSWER, puzzleOfTheDay, WON_ENDINGS, withTheme } from './puzzles.ts';
import { bestScore, RUN_MINUTES } from './run.svelte.ts';
import { solver } from './solver.ts';
import ThemeNote from './ThemeNote.svelte';
import { THEMES, type Theme } from './themes.ts';

/** `problem` says what the address asked for that does not exist. */
let { theme, problem }: { theme: Theme | null; problem?: string } = $props();

/** The rating at which each band starts. */
const BANDS = { easy: Number.NEGATIVE_INFINITY, medium: 850, hard: 1200 };
const bandOf = (rating: number) =>
  Object.entries(BANDS).findLast(([, from]) => rating >= from)?.[0];

const daily = puzzleOfTheDay();
const shown = $derived(theme ? withTheme(theme) : OFFERED);
const solved = $derived(shown.filter((puzzle) => solver.isSolved(puzzle)).length);
const won = $derived(solver.nextWon() ?? WON_ENDINGS[0]);
const best = $derived(bestScore(RUN_MINUTES[0]));
const groups = $derived(
  ['midgame', 'endgame']
    .flatMap((kind) =>
      Object.keys(BANDS).map((band) => ({
        name: t(`puzzles-group-${kind}`, { band }),
        puzzles: shown.filter((it) => it.kind === kind && bandOf(it.rating) === band),
      })),
    )
    .concat({ name: t('puzzles-group-won'), puzzles: theme ? [] : WON_ENDINGS })
    .filter(({ puzzles }) => puzzles.length),
);
</script>

<Shelf
  title={theme
    ? t('puzzles-drill-title', { theme: t(`puzzles-theme-${theme}`) })
    : t('puzzles-title')}
  {problem}
>
  {#snippet intro()}
    {t('puzzles-intro', { solved, count: shown.length })}
  {/snippet}

  {#snippet cards()}
    <NextCard {theme}>
      {#if theme}
        <ThemeNote {theme} isHere />
      {/if}
    </NextCard>
  {/snippet}

  {#if !theme}
    <div class="others">
      {#if daily}
        <TaskCard
          href="#/puzzles/today"
          discs={daily.position}
          title={t('puzzles-daily')}
          detail={t('puzzles-date', { time: Date.now() })}
          solved={solver.isSolved(daily)}
        />
      {/if}
      <TaskCard
        href={RUN_ADDRESS}
        discs={ONE_ANSWER.at(-1)?.position ?? ''}
        title={t('puzzles-run')}
        detail={t('puzzles-run-detail', { best })}
        solved={false}
      />
      {#if won}
        <TaskCard
          href={addressOf(won)}
          discs={won.position}
          title={t('puzzles-won')}
          detail={t('puzzles-won-detail', { empties: won.empties })}
          solved={solver.isSolved(won)}
        />
      {/if}
    </div>
  {/if}

  <nav class="stack" aria-labelledby="themes">
    <h2 id="themes">{t('puzzles-themes')}</h2>
    <div class="row">
      {#each theme ? [null, ...THEMES] : THEMES as name (name)}
        <a
          class={['button', 'small', { primary: name === theme }]}
          href={addressOf(undefined, name)}
          aria-current={name === theme}
        >
          {t(name ? `puzzles-theme-${name}` : 'puzzles-all-themes')}
        </a>
      {/each}
    </div>
  </nav>

  <section class="stack">
    <h2>{t('puzzles-browse')}</h2>
    <div class="card groups">
      {#each groups as group (group.name)}
        <PuzzleGroup {...group} {theme} />
      {/each}
    </div>
  </section>
</Shelf>

<style>
.others {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
  gap: 0.75rem;
  margin-top: -0.5rem;
}

.groups {
  padding-block: 0.25rem;
}

@media (forced-colors: active) {
  [aria-current="true"] {
    border: 3px solid Highlight;
  }
}
</style>

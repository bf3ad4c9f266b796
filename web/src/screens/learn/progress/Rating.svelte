<script lang="ts">
import { dayOf } from '../../../model/days.ts';
import { puzzleRounds } from '../../../state/puzzle-rating.svelte.ts';
import { t } from '../../../text/words.ts';
import Chart from './Chart.svelte';
import { rowOf, runsOf } from './figures.ts';
import Panel from './Panel.svelte';

const format = (rating: number) => rating.toFixed(0);

const name = $derived(t('progress-rating'));
const line = $derived(
  puzzleRounds.history.map(({ at, rating }) => ({ day: dayOf(at), value: rating })),
);
const rows = $derived(runsOf(line).map((run) => rowOf(run, run.at(-1)?.value ?? 0)));
</script>

<Panel title={name} figure={line.length > 0 ? format(puzzleRounds.now.rating) : undefined}>
  <p class="muted">{t(line.length > 0 ? 'progress-rating-about' : 'progress-rating-none')}</p>
  {#if line.length > 1}
    <Chart {name} unit={t('progress-puzzles')} {line} {rows} {format} />
  {:else}
    <p><a class="button small" href="#/puzzles">{t('progress-to-puzzles')}</a></p>
  {/if}
</Panel>

<script lang="ts">
import { accuracyOf, type Digest, lossPerMove, PHASES, sumOf } from '../../../model/digest.ts';
import { t } from '../../../text/words.ts';
import Bar from './Bar.svelte';
import { TELLING } from './figures.ts';
import Panel from './Panel.svelte';
import { discs, percent } from './wording.ts';

let { games }: { games: Digest[] } = $props();

const latest = $derived(games.slice(-TELLING));
</script>

<Panel title={t('progress-phases')}>
  <p class="muted">{t('progress-phases-about', { count: latest.length })}</p>
  <ul>
    {#each PHASES as phase (phase)}
      {const tally = $derived(sumOf(latest.map((game) => game[phase])))}
      <li>
        <p>
          <b>{t('progress-phase', { phase })}</b>
          <b>{tally.moves > 0 ? percent(accuracyOf(tally)) : ''}</b>
        </p>
        <Bar share={tally.moves > 0 ? accuracyOf(tally) / 100 : 0} />
        <small class="muted">
          {tally.moves > 0
            ? t('progress-phase-loss', { discs: discs(lossPerMove(tally)) })
            : t('progress-phase-unplayed')}
        </small>
      </li>
    {/each}
  </ul>
</Panel>

<style>
ul {
  display: grid;
  gap: 0.75rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

li p {
  display: flex;
  justify-content: space-between;
  margin-bottom: 0.25rem;
}

b {
  font-weight: 600;
}

small {
  font-size: 0.875rem;
}
</style>

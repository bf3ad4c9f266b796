<script lang="ts">
import { reviewer } from '../../../state/reviewer.svelte.ts';
import { t } from '../../../text/words.ts';
import Dismissed from '../practice/Dismissed.svelte';
import Causes from './Causes.svelte';
import { reviewedGames } from './games.ts';
import Panel from './Panel.svelte';
import Phases from './Phases.svelte';
import Rating from './Rating.svelte';
import Streak from './Streak.svelte';
import Trend from './Trend.svelte';

const games = $derived(reviewedGames());
const waiting = $derived(reviewer.waiting.length);
</script>

<div class="sheet">
  <header>
    <h1>{t('progress-title')}</h1>
    <p class="muted">
      {games.length > 0 ? t('progress-about', { count: games.length }) : t('progress-about-none')}
      {#if waiting > 0}
        {t(reviewer.isWorking ? 'progress-reviewing' : 'progress-unreviewed', { count: waiting })}
      {/if}
    </p>
  </header>
  <div class="panels">
    {#if games.length > 0}
      <Trend {games} measure="accuracy" />
      <Trend {games} measure="loss" />
      <Phases {games} />
      <Causes {games} />
    {:else}
      <div class="wide">
        <Panel title={t('progress-no-games')}>
          <p class="muted">{t('progress-no-games-help')}</p>
          <p><a class="button primary" href="#/">{t('progress-play')}</a></p>
        </Panel>
      </div>
    {/if}
    <Rating />
    <Streak />
  </div>
  <Dismissed />
</div>

<style>
header {
  display: grid;
  gap: 0.25rem;
}

.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  gap: 0.75rem;
}

.wide {
  grid-column: 1 / -1;
}
</style>

<script lang="ts">
import type { Digest } from '../../../model/digest.ts';
import { t } from '../../../text/words.ts';
import LessonLink from '../lessons/LessonLink.svelte';
import Bar from './Bar.svelte';
import { causesIn, TELLING } from './figures.ts';
import Panel from './Panel.svelte';

const SHOWN = 4;

let { games }: { games: Digest[] } = $props();

const causes = $derived(causesIn(games).slice(0, SHOWN));
const count = $derived(Math.min(TELLING, games.length));
</script>

<Panel title={t('progress-causes')}>
  <p class="muted">
    {t(causes.length > 0 ? 'progress-causes-about' : 'progress-causes-none', { count })}
  </p>
  {#if causes[0]}
    <ol>
      {#each causes as { kind, count } (kind)}
        <li>
          <p>
            <b>{t('progress-cause', { kind })}</b>
            <span>{t('progress-times', { count })}</span>
          </p>
          <Bar share={count / causes[0].count} />
          <small><LessonLink {kind} /></small>
        </li>
      {/each}
    </ol>
  {/if}
</Panel>

<style>
ol {
  display: grid;
  gap: 0.75rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

li p {
  display: flex;
  gap: 0.75rem;
  justify-content: space-between;
  margin-bottom: 0.25rem;
}

b {
  font-weight: 600;
}

span {
  white-space: nowrap;
}

small {
  font-size: 0.875rem;
}
</style>

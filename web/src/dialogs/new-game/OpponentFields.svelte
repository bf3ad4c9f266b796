<script lang="ts">
import { isLowLevel, levelRow } from '../../model/levels.ts';
import { levelName, rivals } from '../../model/names.ts';
import type { LevelRow } from '../../model/rules.ts';
import { type Rival, TOP_LEVEL } from '../../model/seats.ts';
import { settings } from '../../state/settings.svelte.ts';
import { t } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import Switch from '../../ui/Switch.svelte';

let { rival = $bindable(), coach = $bindable() }: { rival: Rival; coach: boolean } = $props();

function describeLevel({ depth, exactEmpties }: LevelRow) {
  const sight = { depth: depth ?? 0, empties: exactEmpties };
  return t(sight.empties > sight.depth ? 'setup-sight-and-ending' : 'setup-sight', sight);
}

const facts = $derived(rival === 'friend' ? undefined : levelRow(rival));
</script>

<div class="stack">
  <Choice legend={t('play-opponent')} options={rivals()} bind:value={rival} />
  {#if rival === 'friend'}
    <p class="muted">{t('setup-friend')}</p>
  {:else}
    <label>
      <span>{t('setup-level')} <b>{rival}</b></span>
      <input
        type="range"
        aria-label={t('setup-level')}
        aria-valuetext={t('setup-level-value', {
          level: rival,
          count: TOP_LEVEL,
          name: levelName(rival),
        })}
        min="1"
        max={TOP_LEVEL}
        bind:value={rival}
      >
    </label>
    <p class="muted">{facts ? describeLevel(facts) : ''}</p>
    {#if isLowLevel(rival) || settings.coach || coach}
      <Switch label={t('setup-coach')} help={t('setup-coach-help')} bind:checked={coach} />
    {/if}
  {/if}
</div>

<style>
.stack {
  gap: 0.375rem;
  font-size: 0.875rem;
}

label {
  display: grid;
  grid-template-columns: 4rem minmax(0, 1fr);
  align-items: center;
  font-weight: 600;
}

input {
  height: 2rem;
  margin: 0;
}

p {
  min-height: 1.45em;
}

/* Makes room for the coach's switch on a small phone on its side. */
@media (max-height: 22rem) {
  .stack {
    gap: 0.125rem;
  }

  input {
    height: 1.5rem;
  }
}
</style>

<script lang="ts">
import { levelName, RIVALS, type Rival, TOP_LEVEL } from '../../model/opponent.ts';
import { levelTable } from '../../services/engine/levels.ts';
import Choice from '../../ui/Choice.svelte';
import type { LevelFacts } from '../../wasm/engine/outflank.js';

let { rival = $bindable() }: { rival: Rival } = $props();

let table = $state.raw<LevelFacts[]>([]);
// The choice works without the descriptions, and the play screen reports a missing engine.
levelTable.get().then(
  (levels) => (table = levels),
  () => {},
);

function describeLevel({ depth, exactEmpties }: LevelFacts) {
  const sight = depth
    ? `Looks ${depth === 1 ? 'one move' : `${depth} moves`} ahead`
    : 'Plays at full strength';
  return exactEmpties > (depth ?? 0)
    ? `${sight}, and is perfect in the last ${exactEmpties}.`
    : `${sight}.`;
}

const facts = $derived(table.find(({ number }) => number === rival));
</script>

<div class="stack">
  <Choice legend="Opponent" options={RIVALS} bind:value={rival} />
  {#if rival === 'friend'}
    <p class="muted">Take turns on this device, with no computer.</p>
  {:else}
    <label>
      <span>Level <b>{rival}</b></span>
      <input
        type="range"
        aria-label="Level"
        aria-valuetext="{rival} of {TOP_LEVEL}, {levelName(rival)}"
        min="1"
        max={TOP_LEVEL}
        bind:value={rival}
      >
    </label>
    <p class="muted">{facts ? describeLevel(facts) : ''}</p>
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
  min-height: 1lh;
}
</style>

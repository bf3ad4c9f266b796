<script lang="ts">
import { untrack } from 'svelte';
import { rivalOf } from '../../model/opponent.ts';
import { type GameRecord, replay } from '../../model/rules.ts';
import { type Color, opposite } from '../../model/squares.ts';
import { type Start, startGame } from '../../state/new-game.ts';
import { notify } from '../../state/notices.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import { tellError } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import Dialog from '../../ui/Dialog.svelte';
import OpponentFields from './OpponentFields.svelte';

let { from, onclose }: { from?: GameRecord; onclose: () => void } = $props();

const SIDES = [
  { value: 'black', label: 'Black' },
  { value: 'white', label: 'White' },
  { value: 'random', label: 'Random' },
] as const;
const STARTS = [
  { value: 'standard', label: 'Standard' },
  { value: 'balanced', label: 'Balanced' },
  { value: 'handicap', label: 'Handicap' },
] as const;
const CORNER_COUNTS = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));

let rival = $state(rivalOf(session.saved.opponent));
let side = $state(untrack(() => from && replay(from).now.turn) ?? settings.side);
let origin = $state<(typeof STARTS)[number]['value']>('standard');
let corners = $state(1);
let cornersAreYours = $state(true);

const receivers = $derived([
  { value: true, label: rival === 'friend' ? 'Black' : 'You' },
  { value: false, label: rival === 'friend' ? 'White' : 'Computer' },
]);

function chosenColor(): Color {
  if (rival === 'friend') return 'black';
  if (side !== 'random') return side;
  return Math.random() < 0.5 ? 'black' : 'white';
}

function chosenStart(you: Color): Start {
  if (from) return { origin: 'position', from };
  return origin === 'handicap'
    ? { origin, corners, to: cornersAreYours ? you : opposite(you) }
    : { origin };
}

function start() {
  const you = chosenColor();
  if (!from) changeSettings({ side });
  startGame(rival, you, chosenStart(you)).catch((error: unknown) =>
    notify({ topic: 'start', text: tellError(error), problem: true }),
  );
}
</script>

<Dialog title={from ? 'Play on from here' : 'New game'} {onclose} onconfirm={start}>
  {#if session.inProgress}
    <p class="warning">Leave the game in progress? You can pick it up again under Games.</p>
  {/if}
  <OpponentFields bind:rival />
  {#if rival !== 'friend'}
    <Choice legend="Your colour" options={SIDES} bind:value={side} />
  {/if}
  {#if !from}
    <div class="stack">
      <Choice legend="Opening" options={STARTS} bind:value={origin} />
      {#if origin === 'balanced'}
        <p class="muted">Eight random moves that leave the game level are played for you.</p>
      {:else if origin === 'handicap'}
        <div class="pair">
          <Choice legend="Free corners" options={CORNER_COUNTS} bind:value={corners} />
          <Choice legend="Given to" options={receivers} bind:value={cornersAreYours} />
        </div>
      {/if}
    </div>
  {/if}
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>
      {session.inProgress ? 'Keep playing' : 'Cancel'}
    </button>
    <button type="submit" class="button primary">Start game</button>
  {/snippet}
</Dialog>

<style>
p {
  font-size: 0.875rem;
}

.warning {
  padding: 0.625rem 0.75rem;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--mark-warn) 22%, var(--surface));
}

.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}
</style>

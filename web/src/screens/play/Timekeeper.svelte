<!-- Runs the clock while the board is on show, and covers the board while the game is paused. -->
<script lang="ts">
import Play from '@lucide/svelte/icons/play';
import { onDestroy, untrack } from 'svelte';
import { requestedDialog } from '../../state/dialogs.svelte.ts';
import type { GameClock } from '../../state/game-clock.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';

interface Props {
  clock: GameClock;
  /** Whether the page is keeping the player waiting, which costs no time. */
  held: boolean;
}

let { clock, held }: Props = $props();

$effect(() => {
  const isHeld = held || requestedDialog() !== null;
  void [session.saved, clock.isPaused];
  untrack(() => clock.follow(isHeld));
});
// During a teardown, state reads as it was before: a game that has just been left, perhaps.
onDestroy(() => {
  const leaving = clock;
  queueMicrotask(() => leaving.pause());
});
</script>

<svelte:document onvisibilitychange={() => document.hidden && clock.pause()} />
<svelte:window onpagehide={() => clock.pause()} />

{#if clock.isPaused}
  <button type="button" data-focus-home onclick={() => clock.resume()}>
    <span><Play size={22} fill="currentColor" />{t('clock-resume')}</span>
  </button>
{/if}

<style>
button {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  width: 100%;
  border: calc(var(--board-size) * 0.042) solid var(--board-frame);
  border-radius: 3%;
  background: radial-gradient(var(--board-felt-light), var(--board-felt));
  cursor: pointer;
  forced-color-adjust: none;

  &:focus-visible {
    outline: none;
  }
}

span {
  display: flex;
  gap: 0.625rem;
  align-items: center;
  padding: 0.875rem 1.75rem;
  border-radius: 3rem;
  background: var(--disc-white-face);
  box-shadow: 0 2px 6px #0005;
  color: var(--disc-black);
  font-size: 1.125rem;
  font-weight: 650;

  :focus-visible > & {
    outline: 3px solid var(--mark-neutral);
    outline-offset: 3px;
  }
}
</style>

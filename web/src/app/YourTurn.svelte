<!-- Leads to the games in which a friend is waiting, and keeps an eye on their rooms. -->
<script lang="ts">
import Users from '@lucide/svelte/icons/users';
import { untrack } from 'svelte';
import { addressOf, isDue } from '../model/friend-game.ts';
import { friends } from '../state/friends.svelte.ts';
import { currentAddress } from '../state/router.svelte.ts';
import { t } from '../text/words.ts';

const CATCH_UP_MS = 30_000;

const { screen, path, query } = $derived(currentAddress());
/** A game by link's key, or a room. */
const shown = $derived(/^(friend|room)$/.test(screen) ? (path[0] ?? query.get('game')) : undefined);
const due = $derived(
  friends.games
    .filter(isDue)
    .map(({ saved }) => addressOf(saved.venue))
    .filter((address) => address !== `#/${screen}/${shown}`),
);
const label = $derived(t('friend-due', { count: due.length }));
const awaitsRooms = $derived(friends.awaitedRooms.size > 0);
const isInLibrary = $derived(screen === 'games');

function catchUp() {
  if (!awaitsRooms || document.hidden || !navigator.onLine) return;
  import('../state/rooms.ts')
    .then(({ catchUpWithRooms }) => catchUpWithRooms(() => shown ?? undefined))
    // The next round tries again.
    .catch(() => {});
}

friends.ready();

$effect(() => {
  if (!awaitsRooms) return;
  void isInLibrary;
  untrack(catchUp);
  const timer = setInterval(catchUp, CATCH_UP_MS);
  return () => clearInterval(timer);
});
</script>

<svelte:document onvisibilitychange={catchUp} />

{#if due.length > 0}
  <a class="button small primary" href={due.length === 1 ? due[0] : '#/games'} title={label}>
    <Users size={16} />
    <span aria-hidden="true">{due.length}</span>
    <span class="visually-hidden">{label}</span>
  </a>
{/if}

<style>
a.button {
  position: relative;
  flex: none;
  gap: 0.25rem;
  padding: 0 0.5rem;
}
</style>

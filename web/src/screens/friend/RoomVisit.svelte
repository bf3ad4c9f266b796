<script lang="ts">
import { onDestroy, untrack } from 'svelte';
import { t } from '../../text/words.ts';
import Lobby from './Lobby.svelte';
import RoomTable from './RoomTable.svelte';
import { refusalOf } from './refusals.ts';
import Sheet from './Sheet.svelte';
import { Visit } from './visit.svelte.ts';

let { id }: { id: string } = $props();

/** Most reconnections are over before anyone need be told. */
const GRACE_MS = 1200;

const visit = untrack(() => new Visit(id));
onDestroy(() => visit.close());

const { room, connection, trouble } = $derived(visit.state);
const isShut = $derived(connection === 'refused' || visit.hasNoRooms);
const isLive = $derived(connection === 'live');
let isOverdue = $state(false);

const problem = $derived.by(() => {
  if (visit.hasNoRooms) return t('friend-no-rooms');
  if (trouble?.code === 'no-room' && visit.saved) return t('friend-expired');
  if (trouble) return t(refusalOf(trouble));
  if (isLive || !isOverdue) return undefined;
  return t(visit.isPending('move') ? 'friend-reconnecting-move' : 'friend-reconnecting');
});

$effect(() => {
  isOverdue = false;
  if (isLive) return;
  const timer = setTimeout(() => (isOverdue = true), GRACE_MS);
  return () => clearTimeout(timer);
});

const wake = () => visit.wake();
</script>

<svelte:window ononline={wake} onpageshow={wake} onstorage={wake} />
<svelte:document onvisibilitychange={wake} />

{#if visit.saved}
  <RoomTable {visit} saved={visit.saved} {problem} {isShut} />
{:else if isShut || room?.isCancelled}
  <Sheet title={t('friend-room-closed')}>
    <p role="alert">{room?.isCancelled ? t('friend-refused-cancelled') : problem}</p>
    <div class="row"><a class="button primary" href="#/invite">{t('friend-invite-anew')}</a></div>
  </Sheet>
{:else if room}
  <Lobby {visit} {room} {problem} />
{:else}
  <Sheet title={t('app-room')}>
    <p class="muted" role="status">{problem ?? t('friend-connecting')}</p>
  </Sheet>
{/if}
<p class="visually-hidden" aria-live="polite">{visit.greeting}</p>

<style>
/* Below a board that fills the window, it would make the page scroll. */
.visually-hidden {
  top: 0;
}
</style>

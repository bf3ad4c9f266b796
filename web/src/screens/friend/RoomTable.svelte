<!-- A room's present game, for a player or for someone who watches. -->
<script lang="ts">
import Handshake from '@lucide/svelte/icons/handshake';
import QrCode from '@lucide/svelte/icons/qr-code';
import Undo from '@lucide/svelte/icons/undo-2';
import { colorName } from '../../model/names.ts';
import { chairOf, type KeptRoomGame, type OfferKind, otherChair } from '../../model/room.ts';
import { replay } from '../../model/rules.ts';
import { yourColor } from '../../model/seats.ts';
import type { Color } from '../../model/squares.ts';
import { friends } from '../../state/friends.svelte.ts';
import { t } from '../../text/words.ts';
import ClockFace from '../../ui/clock/ClockFace.svelte';
import Dialog from '../../ui/Dialog.svelte';
import Tool from '../../ui/Tool.svelte';
import Afterwards from './Afterwards.svelte';
import RoomLink from './RoomLink.svelte';
import { tellEvent, tellOffer, tellPresence } from './room-news.ts';
import Table from './Table.svelte';
import type { Visit } from './visit.svelte.ts';

interface Props {
  visit: Visit;
  saved: KeptRoomGame;
  problem?: string;
  /** Whether the room is gone for good. */
  isShut: boolean;
}

let { visit, saved, problem, isShut }: Props = $props();

let isSharing = $state(false);

const { latest, events, connection, errands } = $derived(visit.state);
const { played, chair, reading } = $derived(visit);
const you = $derived(yourColor(saved.seats));
const view = $derived(replay(saved.game));
const party = $derived(played && { played, chair, seats: saved.seats, isTimed: !!saved.clock });
/** Until the server has had its chance to answer, the library's copy may be behind. */
const mayAct = $derived(!!chair && !isShut && connection !== 'connecting');
const offer = $derived(isShut || visit.isPending('answer') ? undefined : latest?.offer);
const mayOffer = $derived(mayAct && connection === 'live' && !offer && errands.length === 0);
const hasMoved = $derived(view.turns.slice(saved.game.given).some(({ color }) => color === you));
/** Nobody can say who is there while the connection is down. */
const present = $derived(connection === 'live' ? latest?.present : undefined);

const news = $derived(party && !visit.isPending('move') ? tellEvent(party, events) : undefined);
const bar = $derived.by(() => {
  if (problem) return problem;
  if (party && offer) return tellOffer(party, offer);
  if (chair || !latest) return undefined;
  return t(friends.get(saved.id) ? 'friend-seat-elsewhere' : 'friend-watching');
});
const presence = $derived.by(() => {
  const friend = chair && otherChair(chair);
  return party && friend && present ? tellPresence(party, friend, present[friend]) : '';
});

const propose = (kind: OfferKind) => visit.act({ type: 'offer', kind });
const answer = (accept: boolean) => visit.act({ type: 'answer', accept });
</script>

{#snippet clock(color: Color)}
  {#if reading && saved.clock}
    <ClockFace {reading} {color} control={saved.clock} yours={color === you} />
  {/if}
{/snippet}

{#snippet note(color: Color)}
  {#if color !== you && played && present}
    {const isHere = $derived(present[chairOf(played, color)])}
    {const word = $derived(t(isHere ? 'friend-here' : 'friend-away'))}
    <span class={['dot', { here: isHere }]} title={word}></span>
    <span class={{ 'visually-hidden': reading }}>
      {word}
    </span>
  {:else if !reading}
    {colorName(color)}
  {/if}
{/snippet}

<Table
  title={t('app-room')}
  {saved}
  detail={view.result ? undefined : news}
  isCrowded={!!view.result || !!problem || !!offer}
  onplay={mayAct ? (square) => visit.act({ type: 'move', square }) : undefined}
  onresign={mayAct ? () => visit.act({ type: 'resign' }) : undefined}
  clock={reading && clock}
  {note}
>
  {const words = $derived(bar ?? (view.result ? news : undefined))}
  <div class={words ? ['bar', { problem }] : 'visually-hidden'}>
    <p aria-live="polite">{words}</p>
    {#if !problem && offer && chair}
      {#if offer.by === chair}
        <button type="button" class="button small" onclick={() => answer(false)}>
          {t('friend-withdraw')}
        </button>
      {:else}
        <button type="button" class="button small" onclick={() => answer(false)}>
          {t('friend-decline')}
        </button>
        <button type="button" class="button small primary" onclick={() => answer(true)}>
          {t('friend-accept')}
        </button>
      {/if}
    {/if}
  </div>
  <p class="visually-hidden" aria-live="polite">{presence}</p>
  {#if (view.result && !visit.isPending('move')) || (isShut && friends.get(saved.id))}
    <Afterwards {saved} onrematch={mayOffer ? () => propose('rematch') : undefined} />
  {/if}
  {#snippet tools()}
    {#if mayAct && !view.result}
      <Tool
        icon={Undo}
        label={t('friend-take-back')}
        available={mayOffer && hasMoved}
        onclick={() => propose('take-back')}
      />
      <Tool
        icon={Handshake}
        label={t('friend-offer-draw')}
        available={mayOffer}
        onclick={() => propose('draw')}
      />
    {/if}
    {#if !isShut}
      <Tool icon={QrCode} label={t('friend-link')} onclick={() => (isSharing = true)} />
    {/if}
  {/snippet}
</Table>

{#if isSharing}
  <Dialog title={t('friend-watch-title')} onclose={() => (isSharing = false)}>
    <p class="muted">{t('friend-watch-about')}</p>
    <RoomLink room={visit.id} label={t('friend-link')} />
  </Dialog>
{/if}

<style>
.bar {
  display: flex;
  flex: none;
  gap: 0.25rem;
  align-items: center;
  min-height: 2.375rem;
  padding: 0.1875rem 0.1875rem 0.1875rem 0.625rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
  font-size: 0.875rem;
  line-height: 1.2;

  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .button {
    min-height: 2rem;
    padding: 0 0.5rem;
  }
}

.problem {
  background: color-mix(in srgb, var(--mark-warn) 30%, var(--page));
}

.dot {
  display: inline-block;
  width: 0.5rem;
  height: 0.5rem;
  border: 1.5px solid var(--bad);
  border-radius: 50%;
}

.here {
  border: 0.25rem solid var(--good);
}
</style>

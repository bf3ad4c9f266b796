<!-- A room before its first game: the host's link to send, or the guest's way in. -->
<script lang="ts">
import { dotted } from '../../model/caption.ts';
import { controlName } from '../../model/clock.ts';
import type { Room } from '../../model/room.ts';
import { opposite } from '../../model/squares.ts';
import { t } from '../../text/words.ts';
import NameField from './NameField.svelte';
import { keepName, lastName } from './own-name.ts';
import RoomLink from './RoomLink.svelte';
import Sheet from './Sheet.svelte';
import type { Visit } from './visit.svelte.ts';

let { visit, room, problem }: { visit: Visit; room: Room; problem?: string } = $props();

let name = $state(lastName());

const isHost = $derived(visit.chair === 'host');
const host = $derived(room.names.host);
const title = $derived.by(() => {
  if (isHost) return t('friend-waiting-title');
  return host ? t('friend-invites', { name: host }) : t('friend-invited');
});
const terms = $derived.by(() => {
  const { color, clock, start } = room.terms;
  return dotted(
    t('friend-you-play', { color: isHost || color === 'random' ? color : opposite(color) }),
    clock ? controlName(clock) : t('friend-no-clock'),
    start === 'balanced' && t('friend-balanced-start'),
  );
});

function join(event: SubmitEvent) {
  event.preventDefault();
  if (!visit.isPending('join')) visit.join(keepName(name));
}
</script>

<Sheet {title}>
  <div role="status">
    <p><b>{terms}</b></p>
    {#if problem}
      <p class="problem">{problem}</p>
    {:else if isHost}
      <p class="muted">{t('friend-waiting-about')}</p>
    {:else if !visit.state.latest?.present.host}
      <p class="muted">{t('friend-host-away')}</p>
    {/if}
  </div>
  {#if isHost}
    <RoomLink room={visit.id} label={t('friend-invitation-link')} />
    <button type="button" class="button quiet" onclick={() => visit.act({ type: 'cancel' })}>
      {t('friend-cancel')}
    </button>
  {:else}
    <form class="stack" onsubmit={join}>
      <NameField bind:value={name} />
      <button type="submit" class="button primary" aria-disabled={visit.isPending('join')}>
        {t('friend-join')}
      </button>
    </form>
  {/if}
</Sheet>

<style>
[role="status"] {
  display: grid;
  gap: 0.25rem;
  font-size: 0.9375rem;
}
</style>

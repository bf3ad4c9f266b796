<!-- Sets one link beside what this browser knows of its game. -->
<script lang="ts">
import { untrack } from 'svelte';
import { addressOf, linkGameId } from '../../model/friend-game.ts';
import { type Arrival, adopted, arrivalOf, isLinkGame } from '../../model/link-game.ts';
import { replay } from '../../model/rules.ts';
import { yourColor } from '../../model/seats.ts';
import { readTurnLink, type TurnLink } from '../../model/turn-link.ts';
import { friends } from '../../state/friends.svelte.ts';
import type { ScreenProps } from '../../state/router.svelte.ts';
import { type Message, message, messageOf } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import Dialog from '../../ui/Dialog.svelte';
import LinkInvitation from './LinkInvitation.svelte';
import LinkTable from './LinkTable.svelte';
import Sheet from './Sheet.svelte';

let props: ScreenProps = $props();

const { path, query } = untrack(() => props);

function read(): { link?: TurnLink; damage?: Message } {
  if (path[0] && query.size === 0) return {};
  try {
    return { link: readTurnLink(query) };
  } catch (error) {
    return { damage: messageOf(error) };
  }
}

const { link, damage } = read();
const id = linkGameId(link?.key ?? path[0] ?? query.get('game') ?? '');
const saved = $derived([friends.get(id)?.saved].find(isLinkGame));

function receive(): Arrival | undefined {
  if (!link || !saved) return undefined;
  const arrival = arrivalOf(saved, link);
  // The address bar holds the player's own link, and a reload or Back is nothing to remark on.
  const isRevisit = path[0] && link.from === yourColor(saved.seats);
  friends.change(id, (old) => {
    const found = isLinkGame(old) && arrivalOf(old, link);
    return found && found.kind === 'news' ? found.saved : undefined;
  });
  return isRevisit && ['own', 'old'].includes(arrival.kind) ? undefined : arrival;
}

function conflictOf(arrival?: Arrival): Message | undefined {
  if (arrival?.kind === 'differs') return message('friend-differs', { number: arrival.number });
  if (arrival?.kind === 'plays-yours')
    return message('friend-plays-yours', { number: arrival.number });
  return arrival?.kind === 'resigns-you' ? message('friend-resigns-you') : undefined;
}

const REMARKS: Partial<Record<Arrival['kind'], Message>> = {
  own: message('friend-own-link'),
  old: message('friend-old-link'),
  over: message('friend-late-link'),
};

const arrival = untrack(receive);
let conflict = $state.raw(conflictOf(arrival));

function adopt() {
  friends.change(id, (old) =>
    link && isLinkGame(old) && !replay(old.game).result ? adopted(old, link) : undefined,
  );
}
</script>

{#if damage}
  <Sheet title={t('link-damaged')}>
    <p role="alert">{t(damage)}</p>
    <p class="muted">{t(saved ? 'friend-damaged-known' : 'friend-damaged-unknown')}</p>
    <div class="row">
      {#if saved}
        <a class="button primary" href={addressOf(saved.venue)}>{t('friend-open-game')}</a>
      {:else}
        <a class="button" href="#/">{t('app-back-to-board')}</a>
      {/if}
    </div>
  </Sheet>
{:else if saved}
  <LinkTable {saved} remark={arrival && REMARKS[arrival.kind]} />
  {#if conflict}
    {const isOver = $derived(replay(saved.game).result !== null)}
    <Dialog title={t('friend-conflict')} onclose={() => (conflict = undefined)}>
      <p role="alert">{t(conflict)}</p>
      <p class="muted">{t(isOver ? 'friend-late-link' : 'friend-conflict-advice')}</p>
      {#snippet actions(close)}
        {#if !isOver}
          <button
            type="button"
            class="button"
            onclick={() => {
              adopt();
              close();
            }}
          >
            {t('friend-use-link')}
          </button>
        {/if}
        <button type="submit" class="button primary">{t('friend-keep-mine')}</button>
      {/snippet}
    </Dialog>
  {/if}
{:else if link}
  <LinkInvitation {link} />
{:else}
  <Sheet title={t('friend-not-here')}>
    <p role="alert">{t('friend-not-here-why')}</p>
    <div class="row"><a class="button" href="#/games">{t('review-see-games')}</a></div>
  </Sheet>
{/if}

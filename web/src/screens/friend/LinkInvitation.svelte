<!-- A link to a game that is new to this browser. Nothing is kept until the player joins or moves. -->
<script lang="ts">
import { untrack } from 'svelte';
import { joined, type LinkGame, moved } from '../../model/link-game.ts';
import { playerName } from '../../model/names.ts';
import { replay } from '../../model/rules.ts';
import { opposite } from '../../model/squares.ts';
import type { TurnLink } from '../../model/turn-link.ts';
import { friends } from '../../state/friends.svelte.ts';
import { t } from '../../text/words.ts';
import NameField from './NameField.svelte';
import { keepName, lastName } from './own-name.ts';
import Table from './Table.svelte';

let { link }: { link: TurnLink } = $props();

const you = $derived(opposite(link.from));
const preview = $derived(joined(link, you));
const isOver = $derived(replay(link.game).result !== null);

let name = $state(untrack(() => link.names[you] ?? lastName()));

const keep = (game: LinkGame) => friends.change(game.id, (old) => (old ? undefined : game));

function accepted(): LinkGame {
  const game = joined(link, you, keepName(name));
  return { ...game, updatedAt: Date.now() };
}

function onsubmit(event: SubmitEvent) {
  event.preventDefault();
  keep(accepted());
}
</script>

<Table
  title={t('app-by-link')}
  saved={preview}
  isCrowded
  onplay={(square) => keep(moved(accepted(), square))}
>
  <form {onsubmit}>
    {#if !isOver}
      <p>
        {t('friend-invites-by-link', { name: playerName(preview.seats, link.from), color: you })}
      </p>
    {/if}
    <div>
      <NameField compact bind:value={name} />
      <button type="submit" class="button primary">
        {t(isOver ? 'link-keep' : 'friend-join')}
      </button>
    </div>
  </form>
  {#snippet tools()}
    <button type="button" class="link" onclick={() => keep(joined(link, link.from))}>
      {t('friend-sent-myself')}
    </button>
  {/snippet}
</Table>

<style>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem;
}

p {
  font-size: 0.875rem;
  text-align: center;
  overflow-wrap: anywhere;
}

div {
  display: flex;
  gap: 0.375rem;
}

.primary {
  padding: 0 1.5rem;
}

.link {
  flex: auto;
  font-size: 0.8125rem;
}
</style>

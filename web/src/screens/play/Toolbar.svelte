<script lang="ts">
import Flag from '@lucide/svelte/icons/flag';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Redo from '@lucide/svelte/icons/redo-2';
import Turn from '@lucide/svelte/icons/refresh-cw';
import Share from '@lucide/svelte/icons/share-2';
import Undo from '@lucide/svelte/icons/undo-2';
import { computerColor, playerName } from '../../model/opponent.ts';
import { colorName, opposite } from '../../model/squares.ts';
import { session } from '../../state/session.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import Dialog from '../../ui/Dialog.svelte';
import Tool from '../../ui/Tool.svelte';

interface Props {
  canHint: boolean;
  onhint: () => void;
  /** Left out once the game is over, when the result offers it. */
  onshare?: () => void;
}

let { canHint, onhint, onshare }: Props = $props();

let resigning = $state(false);

const computer = $derived(computerColor(session.saved.opponent));
const loser = $derived(computer ? opposite(computer) : (session.turn ?? 'black'));
</script>

<div>
  <Tool icon={Undo} label="Undo" available={session.canUndo} onclick={() => session.undo()} />
  <Tool icon={Redo} label="Redo" available={session.canRedo} onclick={() => session.redo()} />
  <Tool icon={Lightbulb} label="Hint" available={canHint} onclick={onhint} />
  <Tool
    icon={Turn}
    label="Turn board"
    onclick={() => changeSettings({ turned: !settings.turned })}
  />
  {#if onshare}
    <Tool icon={Share} label="Share" onclick={onshare} />
  {/if}
  <Tool
    icon={Flag}
    label="Resign"
    available={session.inProgress}
    onclick={() => (resigning = true)}
  />
</div>

{#if resigning}
  <Dialog
    title={computer ? 'Resign this game?' : `Resign for ${colorName(loser)}?`}
    onclose={() => (resigning = false)}
    onconfirm={() => session.resign(loser)}
  >
    <p class="muted">
      {playerName(session.saved.opponent, opposite(loser))} will win. Games of Reversi often turn in
      the last few moves.
    </p>
    {#snippet actions(close)}
      <button type="button" class="button" onclick={close}>Keep playing</button>
      <button type="submit" class="button primary">Resign</button>
    {/snippet}
  </Dialog>
{/if}

<style>
div {
  display: flex;
  margin-top: auto;
}
</style>

<script lang="ts">
import Flag from '@lucide/svelte/icons/flag';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Redo from '@lucide/svelte/icons/redo-2';
import Turn from '@lucide/svelte/icons/refresh-cw';
import Share from '@lucide/svelte/icons/share-2';
import Undo from '@lucide/svelte/icons/undo-2';
import type { Snippet } from 'svelte';
import { yourColor } from '../../model/seats.ts';
import { session } from '../../state/session.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import { t } from '../../text/words.ts';
import ResignDialog from '../../ui/ResignDialog.svelte';
import Tool from '../../ui/Tool.svelte';

interface Props {
  canHint: boolean;
  onhint: () => void;
  /** Left out once the game is over, when the result offers it. */
  onshare?: () => void;
  /** Whether the question about resigning is open. */
  resigning?: boolean;
  /** Stands in for Share while a clock runs, since a phone has room for no more tools. */
  pause?: Snippet;
}

let { canHint, onhint, onshare, resigning = $bindable(false), pause }: Props = $props();

const you = $derived(yourColor(session.saved.seats));
const loser = $derived(you ?? session.turn ?? 'black');
</script>

<div>
  <Tool
    icon={Undo}
    label={t('play-undo')}
    available={session.canUndo}
    onclick={() => session.undo()}
  />
  <Tool
    icon={Redo}
    label={t('play-redo')}
    available={session.canRedo}
    onclick={() => session.redo()}
  />
  <Tool icon={Lightbulb} label={t('play-hint')} available={canHint} onclick={onhint} />
  <Tool
    icon={Turn}
    label={t('play-turn-board')}
    onclick={() => changeSettings({ turned: !settings.turned })}
  />
  {#if pause}
    {@render pause()}
  {:else if onshare}
    <Tool icon={Share} label={t('play-share')} onclick={onshare} />
  {/if}
  <Tool
    icon={Flag}
    label={t('play-resign')}
    available={session.inProgress}
    onclick={() => (resigning = true)}
  />
</div>

{#if resigning}
  <ResignDialog
    seats={session.saved.seats}
    {loser}
    onclose={() => (resigning = false)}
    onconfirm={() => session.resign(loser)}
  />
{/if}

<style>
div {
  display: flex;
  margin-top: auto;
}
</style>

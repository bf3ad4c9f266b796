<!-- The ways onto the analysis board and off it. -->
<script lang="ts">
import Paste from '@lucide/svelte/icons/clipboard-paste';
import Pencil from '@lucide/svelte/icons/pencil';
import Play from '@lucide/svelte/icons/play';
import Turn from '@lucide/svelte/icons/refresh-cw';
import Share from '@lucide/svelte/icons/share-2';
import ShareDialog from '../../dialogs/share/ShareDialog.svelte';
import type { Position } from '../../model/rules.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import Tool from '../../ui/Tool.svelte';
import PasteDialog from './PasteDialog.svelte';
import type { Tree } from './tree.svelte.ts';

interface Props {
  tree: Tree;
  canPlay: boolean;
  onedit: (position: Position) => void;
}

let { tree, canPlay, onedit }: Props = $props();

let dialog = $state<'paste' | 'share'>();
const onclose = () => (dialog = undefined);
</script>

<div>
  <Tool icon={Pencil} label="Set up" onclick={() => onedit(tree.current.position)} />
  <Tool icon={Paste} label="Paste" onclick={() => (dialog = 'paste')} />
  <Tool icon={Share} label="Share" onclick={() => (dialog = 'share')} />
  <Tool
    icon={Turn}
    label="Turn board"
    onclick={() => changeSettings({ turned: !settings.turned })}
  />
  <Tool
    icon={Play}
    label="Play from here"
    available={canPlay}
    onclick={() => openDialog('newGame', { from: tree.record })}
  />
</div>

{#if dialog === 'paste'}
  <PasteDialog {onclose} />
{:else if dialog === 'share'}
  <ShareDialog
    full={{ game: tree.wholeLine, details: { comments: [] } }}
    at={tree.current.moves.length}
    {onclose}
  />
{/if}

<style>
div {
  display: flex;
}
</style>

<script lang="ts">
import { computerColor, opponentFor, rivalOf } from '../../model/opponent.ts';
import { opposite } from '../../model/squares.ts';
import { session } from '../../state/session.svelte.ts';
import Choice from '../../ui/Choice.svelte';
import Dialog from '../../ui/Dialog.svelte';
import OpponentFields from './OpponentFields.svelte';

let { onclose }: { onclose: () => void } = $props();

const SIDES = [
  { value: 'black', label: 'Black' },
  { value: 'white', label: 'White' },
] as const;

const computer = computerColor(session.saved.opponent);
let rival = $state(rivalOf(session.saved.opponent));
let you = $state(computer ? opposite(computer) : (session.turn ?? 'black'));
</script>

<Dialog
  title="Change opponent"
  {onclose}
  onconfirm={() => session.changeOpponent(opponentFor(rival, opposite(you)))}
>
  <OpponentFields bind:rival />
  {#if rival !== 'friend'}
    <Choice legend="Your colour" options={SIDES} bind:value={you} />
  {/if}
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button type="submit" class="button primary">Continue game</button>
  {/snippet}
</Dialog>

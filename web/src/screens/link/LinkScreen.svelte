<!-- `#/game?…` shows the game that a link holds. It stores nothing unless asked. -->
<script lang="ts">
import { sentence } from '../../model/score-wording.ts';
import { readLink } from '../../services/records/link.ts';
import { loadRecords } from '../../services/records/records.ts';
import type { ScreenProps } from '../../state/router.svelte.ts';
import Failure from '../../ui/Failure.svelte';
import LinkedGame from './LinkedGame.svelte';

let { query }: ScreenProps = $props();

/** The damaged link whose legal part the visitor asked to see. */
let accepted = $state.raw<URLSearchParams>();
let screen: HTMLElement;

function accept() {
  accepted = query;
  screen.focus({ preventScroll: true });
}
</script>

<div tabindex="-1" bind:this={screen}>
  {#await loadRecords() then records}
    {const { full, fault, notes, at } = $derived(readLink(records, query))}
    {#if full && (!fault || accepted === query)}
      {#key full}
        <LinkedGame {full} {notes} startAt={at} />
      {/key}
    {:else}
      {const moves = $derived(full?.game.moves.length ?? 0)}
      <div class="sheet">
        <h1>This link is damaged</h1>
        <p role="alert">{sentence(fault ?? '')}</p>
        <p class="muted">
          Long links are sometimes cut off in messages. Ask for it again if you can.
        </p>
        <div class="row">
          {#if full}
            <button type="button" class="button primary" onclick={accept}>
              {moves ? `Show it up to move ${moves}` : 'Show its start'}
            </button>
          {/if}
          <a class="button" href="#/">Go to your own game</a>
        </div>
      </div>
    {/if}
  {:catch error}
    <Failure {error} />
  {/await}
</div>

<style>
p {
  overflow-wrap: anywhere;
}
</style>

<!-- `#/game?…` shows the game that a link holds. It stores nothing unless asked. -->
<script lang="ts">
import { sentence } from '../../model/score-wording.ts';
import { readLink } from '../../services/records/link.ts';
import { loadRecords } from '../../services/records/records.ts';
import type { ScreenProps } from '../../state/router.svelte.ts';
import { t } from '../../text/words.ts';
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
    {const { full, problem, remarks, at } = $derived(readLink(records, query))}
    {#if full && (!problem || accepted === query)}
      {#key full}
        <LinkedGame {full} notes={remarks} startAt={at} />
      {/key}
    {:else}
      {const moves = $derived(full?.game.moves.length ?? 0)}
      <div class="sheet">
        <h1>{t('link-damaged')}</h1>
        <p role="alert">{problem && sentence(t(problem))}</p>
        <p class="muted">
          {t('link-damaged-advice')}
        </p>
        <div class="row">
          {#if full}
            <button type="button" class="button primary" onclick={accept}>
              {t('link-show-part', { moves })}
            </button>
          {/if}
          <a class="button" href="#/">{t('link-own-game')}</a>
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

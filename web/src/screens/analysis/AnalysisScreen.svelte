<script lang="ts">
import { untrack } from 'svelte';
import { analysisAddress } from '../../model/analysis-address.ts';
import type { Position } from '../../model/rules.ts';
import { sentence } from '../../model/score-wording.ts';
import type { ScreenProps } from '../../state/router.svelte.ts';
import { goTo } from '../../state/router.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { tellError } from '../../text/words.ts';
import Editor from './Editor.svelte';
import Study from './Study.svelte';
import { type Source, sourceInAddress } from './source.ts';

let { query }: ScreenProps = $props();

const opened = $derived.by((): { source: Source } | { problem: string } => {
  try {
    return { source: sourceInAddress(query) ?? { game: untrack(() => session.saved.game) } };
  } catch (error) {
    return { problem: sentence(tellError(error)) };
  }
});

/** Tied to what was open when editing began, so that going to another address ends it. */
let editing = $state.raw<{ from: Position; over: typeof opened }>();
let screen: HTMLElement;

function closeEditor() {
  editing = undefined;
  screen.focus({ preventScroll: true });
}

function analyse(start: Position) {
  const address = analysisAddress({ start, moves: [] });
  if (location.hash === address) return closeEditor();
  screen.focus({ preventScroll: true });
  goTo(address);
}
</script>

<div tabindex="-1" bind:this={screen}>
  {#if 'problem' in opened}
    <div class="sheet">
      <h1>This link holds no game</h1>
      <p role="alert">{opened.problem}</p>
      <p><a href="#/analysis">Open the analysis board</a></p>
    </div>
  {:else if editing?.over === opened}
    <Editor from={editing.from} ondone={analyse} oncancel={closeEditor} />
  {:else}
    {#key opened}
      <Study source={opened.source} onedit={(from) => (editing = { from, over: opened })} />
    {/key}
  {/if}
</div>

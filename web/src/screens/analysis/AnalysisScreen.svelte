<script lang="ts">
import { untrack } from 'svelte';
import {
  analysisAddress,
  EDITOR_PATH,
  editorAddress,
  readAnalysisAddress,
} from '../../model/analysis-address.ts';
import { firstMoves, type GameRecord, type Position, recordOf, replay } from '../../model/rules.ts';
import { dismiss, notify } from '../../state/notices.svelte.ts';
import { goTo, replaceAddress, type ScreenProps } from '../../state/router.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';
import BadAddress from './BadAddress.svelte';
import Editor from './Editor.svelte';
import Study from './Study.svelte';

let { path, query }: ScreenProps = $props();

const opened = $derived(
  readAnalysisAddress(
    path,
    query,
    untrack(() => session.saved.game),
  ),
);

$effect(() => {
  if ('fault' in opened || !opened.remark) return;
  const text = t(opened.remark);
  untrack(() => notify({ topic: 'address', text, problem: true }));
  return () => dismiss('address');
});

/** The editor's address, if the board is the step before it in the history. */
let editorAboveBoard: string | undefined;

function edit(line: GameRecord) {
  editorAboveBoard = editorAddress(line);
  goTo(editorAboveBoard);
}

function closeEditor(line: GameRecord) {
  if (location.hash === editorAboveBoard) history.back();
  else goTo(analysisAddress(line), { replace: true });
}

function analyse(start: Position) {
  const line = recordOf([], start);
  // Back then finds the editor as it was left.
  replaceAddress(editorAddress(line));
  goTo(analysisAddress(line));
}
</script>

{#key opened}
  {#if 'fault' in opened}
    <BadAddress {...opened} />
  {:else if path[0] === EDITOR_PATH}
    {const line = $derived(firstMoves(opened.game, opened.at))}
    <Editor from={replay(line).now.position} ondone={analyse} oncancel={() => closeEditor(line)} />
  {:else}
    <Study {opened} onedit={edit} />
  {/if}
{/key}

<!-- Takes files dropped, and text pasted, anywhere on the page. -->
<script lang="ts">
import { openDialog } from '../state/dialogs.svelte.ts';
import { t } from '../text/words.ts';

/** Entering a child comes before leaving its parent, so only a count tells when a drag has left. */
let depth = $state(0);
/** A picture dragged from the page itself counts as a file too. */
let isOwnDrag = false;

const bringsFiles = (event: DragEvent) => !isOwnDrag && event.dataTransfer?.types.includes('Files');

function ondrop(event: DragEvent) {
  depth = 0;
  if (!bringsFiles(event)) return;
  event.preventDefault();
  const files = Array.from(event.dataTransfer?.files ?? []);
  if (files.length > 0) openDialog('import', { input: files });
}

function onpaste({ target, clipboardData }: ClipboardEvent) {
  if (
    target instanceof Element &&
    target.matches('input:not([type=checkbox], [type=radio], [type=range]), textarea')
  )
    return;
  const files = Array.from(clipboardData?.files ?? []);
  const text = clipboardData?.getData('text') ?? '';
  if (files.length > 0) openDialog('import', { input: files });
  else if (text.trim()) openDialog('import', { input: text });
}
</script>

<svelte:window
  ondragstart={() => (isOwnDrag = true)}
  ondragend={() => (isOwnDrag = false)}
  ondragenter={(event) => bringsFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => bringsFiles(event) && event.preventDefault()}
  {ondrop}
  {onpaste}
/>

{#if depth > 0}
  <!-- A popover, to lie above any dialog where the browser has popovers. -->
  <div popover="manual" {@attach (veil) => veil.showPopover?.()}>{t('app-drop')}</div>
{/if}

<style>
div {
  position: fixed;
  inset: 0.5rem;
  z-index: 20;
  display: grid;
  place-content: center;
  width: auto;
  height: auto;
  border: 3px dashed var(--accent);
  border-radius: var(--radius-large);
  background: color-mix(in srgb, var(--page) 90%, transparent);
  color: var(--accent);
  font: 600 2rem var(--font-display);
  pointer-events: none;
}
</style>

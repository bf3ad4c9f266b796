<script lang="ts">
import type { Entry } from '../../model/entry.ts';
import { countOf, numeral } from '../../model/narration.ts';
import { session } from '../../state/session.svelte.ts';
import Dialog from '../../ui/Dialog.svelte';

interface Props {
  entries: Entry[];
  onconfirm: (doomed: Entry[]) => void;
  onclose: () => void;
}

let { entries, onconfirm, onclose }: Props = $props();

const spared = $derived(session.inProgress ? session.saved.id : null);
const doomed = $derived(entries.filter(({ id }) => id !== spared));
const played = $derived(doomed.filter(({ saved }) => saved).length);
</script>

<Dialog
  title="Delete {countOf(doomed.length, 'game')}?"
  {onclose}
  onconfirm={() => onconfirm(doomed)}
>
  <p>
    {#if played > 0}
      {numeral(played)} of them {played === 1 ? 'was' : 'were'} played here, and will leave your
      record.
    {/if}
    {#if doomed.length < entries.length}
      The game in progress stays.
    {/if}
    Reviews go with their games. You can undo this until you close or reload the page.
  </p>
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button type="submit" class="button primary" disabled={doomed.length === 0}>Delete</button>
  {/snippet}
</Dialog>

<!-- What a backup holds, before any of it is restored. -->
<script lang="ts">
import { countOf, numeral } from '../../model/narration.ts';
import type { Backup } from '../../services/backup/read.ts';
import DialogActions from '../../ui/DialogActions.svelte';
import { takeFocus } from './focus.ts';

interface Props {
  backup: Backup;
  onrestore: () => void;
  oncancel: () => void;
}

let { backup, onrestore, oncancel }: Props = $props();

const MOST_FAULTS = 20;

const { createdAt, played, imported, reviews, progress, settings, faults } = $derived(backup);
const made = $derived(new Date(createdAt).toLocaleDateString(undefined, { dateStyle: 'long' }));
const contents = $derived(
  new Intl.ListFormat('en-GB').format([
    countOf(played.length + imported.length, 'game'),
    ...(reviews.size > 0 ? [countOf(reviews.size, 'review')] : []),
    ...(progress.size > 0 ? ['your progress'] : []),
    ...(settings ? ['your settings'] : []),
  ]),
);
</script>

<div class="stack" tabindex="-1" {@attach takeFocus}>
  <p>This backup of {made} holds <b>{contents}</b>.</p>
  {#if faults.length > 0}
    <ul aria-label="What cannot be restored">
      {#each faults.slice(0, MOST_FAULTS) as fault}
        <li>{fault}</li>
      {/each}
      {#if faults.length > MOST_FAULTS}
        <li>And {numeral(faults.length - MOST_FAULTS)} more.</li>
      {/if}
    </ul>
  {/if}
  <p class="muted">Restoring adds what is missing here, and removes nothing.</p>
</div>
<DialogActions>
  <button type="button" class="button" onclick={oncancel}>Cancel</button>
  <button type="button" class="button primary" onclick={onrestore}>
    {faults.length > 0 ? 'Restore the rest' : 'Restore'}
  </button>
</DialogActions>

<style>
ul {
  margin: 0;
  padding-left: 1.125rem;
  color: var(--bad);
  font-size: 0.875rem;
}
</style>

<!-- How safe the library is in this browser, and the way to a backup. -->
<script lang="ts">
import { download } from '../../lib/download.ts';
import { localDate } from '../../model/entry.ts';
import { countOf } from '../../model/narration.ts';
import { writeBackup } from '../../services/backup/write.ts';
import { causeOf } from '../../services/storage/database.ts';
import {
  askForPersistence,
  checkPersistence,
  persistence,
} from '../../services/storage/persistence.svelte.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { t } from '../../text/words.ts';
import Dialog from '../../ui/Dialog.svelte';
import FilePicker from './FilePicker.svelte';

let { onclose }: { onclose: () => void } = $props();

const RISK = 'may clear them if the device runs short of room';
const PROMISES = {
  unknown: '',
  granted: 'This browser has agreed to keep your games until you clear its data.',
  'not granted': `This browser has not agreed to keep your games, and ${RISK}.`,
  refused: `This browser declined to keep your games for good, and ${RISK}. Installing Outflank often changes its mind.`,
  unavailable: `At this address the browser cannot be asked to keep your games, and ${RISK}.`,
};

let news = $state('');
let problem = $state('');
let isWriting = $state(false);

checkPersistence();

async function backUp() {
  if (isWriting) return;
  [isWriting, news, problem] = [true, 'Writing the backup…', ''];
  try {
    const { file, games } = await writeBackup();
    const name = `outflank-backup-${localDate(Date.now())}.json`;
    download(new File([file], name, { type: file.type }));
    news = `${name} holds ${countOf(games, 'game')}.`;
  } catch (error) {
    [news, problem] = ['', `No backup could be made: ${t(causeOf(error))}.`];
  }
  isWriting = false;
}

function restore(files: File[]) {
  onclose();
  openDialog('import', { input: files });
}
</script>

<Dialog title="Backup" {onclose}>
  <p>
    One file holds your games, reviews, settings and progress. Restoring it, here or on another
    device, adds what is missing and removes nothing.
  </p>
  <div class="stack">
    <button type="button" class="button primary" aria-disabled={isWriting} onclick={backUp}>
      Download a backup
    </button>
    <FilePicker label="Restore a backup" onpick={restore} />
    <p class="news" role="status">{news}</p>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
  </div>
  <section class="stack" aria-labelledby="storage">
    <h3 id="storage">Storage</h3>
    <p class="muted" aria-live="polite">{PROMISES[persistence()]}</p>
    {#if persistence() === 'not granted' || persistence() === 'refused'}
      <button type="button" class="button small" onclick={askForPersistence}>
        Ask it to keep them
      </button>
    {/if}
  </section>
</Dialog>

<style>
.stack {
  gap: 0.5rem;

  p {
    font-size: 0.875rem;
  }
}

.news:empty {
  position: absolute;
}

.small {
  justify-self: start;
}
</style>

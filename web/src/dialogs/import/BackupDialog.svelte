<!-- How safe the library is in this browser, and the way to a backup. -->
<script lang="ts">
import { download } from '../../lib/download.ts';
import { localDate } from '../../model/local-date.ts';
import { causeOf } from '../../services/storage/database.ts';
import {
  askForPersistence,
  checkPersistence,
  persistence,
} from '../../services/storage/persistence.svelte.ts';
import { makeBackup } from '../../state/backup.ts';
import { openDialog } from '../../state/dialogs.svelte.ts';
import { t } from '../../text/words.ts';
import Dialog from '../../ui/Dialog.svelte';
import FilePicker from './FilePicker.svelte';

let { onclose }: { onclose: () => void } = $props();

let news = $state('');
let problem = $state('');
let isWriting = $state(false);

checkPersistence();

async function backUp() {
  if (isWriting) return;
  [isWriting, news, problem] = [true, t('backup-writing'), ''];
  try {
    const { file, games } = await makeBackup();
    const name = `outflank-backup-${localDate(Date.now())}.json`;
    download(new File([file], name, { type: file.type }));
    news = t('backup-written', { name, count: games });
  } catch (error) {
    [news, problem] = ['', t('backup-failed', { cause: causeOf(error) })];
  }
  isWriting = false;
}
</script>

<Dialog title={t('backup-title')} {onclose}>
  <p>{t('backup-about')}</p>
  <div class="stack">
    <button type="button" class="button primary" aria-disabled={isWriting} onclick={backUp}>
      {t('backup-download')}
    </button>
    <FilePicker
      label={t('backup-restore-title')}
      onpick={(input) => openDialog('import', { input })}
    />
    <p class="news" role="status">{news}</p>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
  </div>
  <section class="stack" aria-labelledby="storage" tabindex="-1">
    <h3 id="storage">{t('backup-storage')}</h3>
    <p class="muted" aria-live="polite">
      {persistence() === 'unknown' ? '' : t('backup-persistence', { state: persistence() })}
    </p>
    {#if persistence() === 'unasked' || persistence() === 'refused'}
      <button type="button" class="button small" onclick={askForPersistence}>
        {t('backup-ask')}
      </button>
    {/if}
    <p class="muted">{t('backup-safari')}</p>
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

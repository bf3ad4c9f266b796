/** The steps of an import: ask, read, choose, write, report. */

import { analysisAddress } from '../../model/analysis-address.ts';
import { gameOf } from '../../model/full-game.ts';
import { isBackup } from '../../services/backup/format.ts';
import { type Backup, readBackup } from '../../services/backup/read.ts';
import { restoreBackup } from '../../services/backup/restore.ts';
import { catalogueSettled } from '../../services/storage/catalogue.ts';
import { causeOf } from '../../services/storage/database.ts';
import { addGames } from '../../services/storage/imports.ts';
import type { Watch } from '../../services/storage/slices.ts';
import { notify } from '../../state/notices.svelte.ts';
import { t, tellError } from '../../text/words.ts';
import { MOST_BACKUP_MEGABYTES, MOST_MEGABYTES, refuseIfOver } from './limits.ts';
import { Reading } from './reading.svelte.ts';
import { importReport, type Report, restoreReport } from './report.ts';

const PASTED = 'Pasted text';

type Stage =
  | { name: 'asking' }
  | { name: 'choosing'; reading: Reading }
  | { name: 'restoring'; backup: Backup }
  | { name: 'reporting'; report: Report };

/** Why files that gave no candidate at all are of no use. */
function whyNothing({ nameFiles, fileFaults }: Reading): string {
  if (fileFaults.length > 0) return fileFaults.join('. ');
  return `There are only names in ${nameFiles.join(' and ')}. Choose them together with WTHOR’s games, the .wtb files`;
}

export class Importer {
  stage = $state.raw<Stage>({ name: 'asking' });
  /** What is in the text field. */
  text = $state('');
  /** Shown in place of the stage, which comes back if the work fails or is cancelled. */
  work = $state<{ label: string; fraction: number; isWriting: boolean } | null>(null);
  /** Why the last step came to nothing, as a sentence. */
  problem = $state('');
  #stop: AbortController | undefined;
  #isClosed = false;
  readonly #leave: (address: string) => void;

  /** `leave` closes the dialog and goes to an address. */
  constructor(leave: (address: string) => void) {
    this.#leave = leave;
  }

  read(input: File[] | string) {
    if (this.work?.isWriting) return;
    if (typeof input === 'string' && input.trim() === '') {
      this.problem = 'Paste a game first, or choose a file.';
      return;
    }
    // Laying out a very long text would freeze the page.
    if (typeof input === 'string' && input.length < 100_000) this.text = input;
    const files = typeof input === 'string' ? [new File([input], PASTED)] : input;
    this.stage = { name: 'asking' };
    this.#run('Reading…', false, (watch) => this.#read(files, watch));
  }

  async #read(files: File[], watch: Watch) {
    const kinds = await Promise.all(files.map((file) => isBackup(file).catch(() => false)));
    const backup = files[kinds.indexOf(true)];
    if (backup) {
      if (files.length > 1) throw new Error(`${backup.name} is a backup. Restore it on its own`);
      refuseIfOver(MOST_BACKUP_MEGABYTES, files);
      this.stage = { name: 'restoring', backup: await readBackup(backup, watch) };
      return;
    }
    refuseIfOver(MOST_MEGABYTES, files);
    const reading = await Reading.of(files, watch);
    const [first, second] = reading.candidates;
    if (!first) throw new Error(whyNothing(reading));
    const isAlone = !second && reading.fileFaults.length === 0;
    if (isAlone && !first.game) throw new Error(`${first.source}: ${first.fault}`);
    if (isAlone && first.game?.moves === '' && first.notes.length === 0)
      return this.#leave(analysisAddress(gameOf(first.game)));
    this.stage = { name: 'choosing', reading };
  }

  add(reading: Reading) {
    this.#run('Adding to your games…', true, async (watch) => {
      const placed = await addGames(reading.arrivals(), watch);
      const [only] = placed;
      if (!only || placed.length > 1 || this.#isClosed)
        return this.#report(importReport(reading, placed));
      const text = only.fate === 'added' ? 'Added to your games.' : 'Already in your games.';
      notify({ topic: 'import', text });
      this.#leave(`#/review/${only.id}`);
    });
  }

  restore(backup: Backup) {
    this.#run('Restoring…', true, async (watch) => {
      await this.#report(restoreReport(backup, await restoreBackup(backup, watch)));
    });
  }

  startAgain() {
    [this.stage, this.problem] = [{ name: 'asking' }, ''];
  }

  cancel() {
    this.#stop?.abort();
  }

  close() {
    this.#isClosed = true;
    this.cancel();
  }

  async #report(report: Report) {
    await catalogueSettled();
    // The dialog may have been closed too late to stop the writing.
    if (this.#isClosed) notify({ topic: 'import', text: `${report.headline}.` });
    else this.stage = { name: 'reporting', report };
  }

  async #run(label: string, isWriting: boolean, step: (watch: Watch) => Promise<void>) {
    this.cancel();
    const stop = new AbortController();
    this.#stop = stop;
    [this.work, this.problem] = [{ label, fraction: 0, isWriting }, ''];
    const onProgress = (fraction: number) => {
      if (this.work) this.work.fraction = fraction;
    };
    try {
      await step({ signal: stop.signal, onProgress });
    } catch (error) {
      if (!stop.signal.aborted)
        this.problem = isWriting
          ? `Nothing was added: ${t(causeOf(error))}.`
          : `${tellError(error)}.`;
      else if (isWriting) notify({ topic: 'import', text: 'Cancelled. Nothing was added.' });
    }
    if (this.#stop === stop) this.work = null;
  }
}

/** Reads a backup and checks each record. One that fails is reported, and costs no other. */

import * as v from 'valibot';
import { type PlayedEntry, playedEntry } from '../../model/entry.ts';
import { type ImportedGame, readImportedGame } from '../../model/imported-game.ts';
import { countOf } from '../../model/narration.ts';
import { readProgress, type Standings, SUBJECTS, type Subject } from '../../model/progress.ts';
import { parseSavedGame } from '../../model/saved-game.ts';
import { readSettings, type Settings } from '../../model/settings.ts';
import { readReview, type Verdicts } from '../../model/stored-review.ts';
import { tellError } from '../../text/words.ts';
import { consult } from '../records/exchange.ts';
import type { Watch } from '../storage/slices.ts';
import { BackupRecord } from './format.ts';
import type { BackupPart } from './worker.ts';

export interface Backup {
  createdAt: number;
  played: PlayedEntry[];
  imported: ImportedGame[];
  reviews: Map<string, Verdicts>;
  progress: Map<Subject, Standings>;
  settings?: Settings;
  /** What cannot be restored, as sentences. */
  faults: string[];
}

const NOUNS = {
  played: 'a game played here',
  imported: 'an imported game',
  review: 'a review',
  progress: 'your progress',
  settings: 'your settings record',
};

function take(backup: Backup, { kind, id, value }: BackupRecord) {
  if (kind === 'played') backup.played.push(playedEntry({ ...parseSavedGame(value), id }, value));
  else if (kind === 'imported') backup.imported.push({ ...readImportedGame(value), id });
  else if (kind === 'review') backup.reviews.set(id, readReview(value));
  else if (kind === 'settings') backup.settings = readSettings(value);
  else if (v.is(v.picklist(SUBJECTS), id)) backup.progress.set(id, readProgress(value));
  else throw new Error('is in something that this version does not have');
}

export async function readBackup(file: File, watch: Watch): Promise<Backup> {
  const backup: Backup = {
    createdAt: 0,
    played: [],
    imported: [],
    reviews: new Map(),
    progress: new Map(),
    faults: [],
  };
  let [seen, promised] = [0, 0];
  const receive = ({ header, records }: BackupPart) => {
    [backup.createdAt, promised] = [header.createdAt, header.count];
    for (const record of records) {
      seen += 1;
      if (!v.is(BackupRecord, record)) {
        backup.faults.push(`Record ${seen} is damaged.`);
        continue;
      }
      try {
        take(backup, record);
      } catch (error) {
        backup.faults.push(`Record ${seen}, ${NOUNS[record.kind]}: ${tellError(error)}.`);
      }
    }
  };
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  await consult(worker, file, receive, watch);
  if (seen < promised)
    backup.faults.unshift(
      `The file is incomplete: it lacks ${countOf(promised - seen, 'record')}.`,
    );
  return backup;
}

/** Accounts for every game of an import or a restore, so that none is dropped in silence. */

import { fromSource, libraryAddress } from '../../model/library-filter.ts';
import { countOf, numeral } from '../../model/narration.ts';
import type { Backup } from '../../services/backup/read.ts';
import type { Restored } from '../../services/backup/restore.ts';
import { isKeepable } from '../../services/records/candidate.ts';
import type { Placed } from '../../services/storage/imports.ts';
import type { Reading } from './reading.svelte.ts';

export interface Report {
  headline: string;
  lines: string[];
  /** Where to see the games. */
  address: string;
}

const countFate = (placed: Placed[], wanted: Placed['fate']) =>
  placed.filter(({ fate }) => fate === wanted).length;

const were = (count: number) => `${countOf(count, 'game')} ${count === 1 ? 'was' : 'were'}`;

/** Each line is told only if its count is not zero. */
const linesOf = (...counted: [number, (count: number) => string][]) =>
  counted.filter(([count]) => count > 0).map(([count, tell]) => tell(count));

function headlineOf(placed: Placed[]) {
  const added = countFate(placed, 'added');
  return added > 0 ? `Added ${countOf(added, 'game')}` : 'No new games';
}

export function importReport(
  { candidates, chosen, sources, fileFaults }: Reading,
  placed: Placed[],
): Report {
  const left = candidates.filter((candidate) => !chosen.has(candidate));
  const sound = left.filter(({ fault }) => !fault);
  const unchosen = sound.filter(isKeepable).length;
  const [source] = sources;
  const added = new Set(placed.filter(({ fate }) => fate === 'added').map(({ id }) => id));
  const repeats = placed.filter(({ id, fate }) => fate === 'duplicate' && added.has(id)).length;
  const from = source !== undefined && sources.size === 1 ? fromSource(source) : 'imported';
  return {
    headline: headlineOf(placed),
    lines: linesOf(
      [
        [...chosen].filter(({ fault }) => fault).length,
        (count) => `${were(count)} taken as far as the fault.`,
      ],
      [
        countFate(placed, 'duplicate') - repeats,
        (count) => `${were(count)} in your library already.`,
      ],
      [repeats, (count) => `${were(count)} the same as another in this import.`],
      [
        countFate(placed, 'completed'),
        (count) => `${were(count)} there already, and gained details.`,
      ],
      [left.length - sound.length, (count) => `${were(count)} faulty, and left out.`],
      [unchosen, (count) => `${were(count)} not chosen.`],
      [
        sound.length - unchosen,
        (count) => `Left out: ${countOf(count, 'position')} with no moves.`,
      ],
    ).concat(fileFaults.map((fault) => `${fault}.`)),
    address: libraryAddress({ from: added.size > 0 ? from : '' }),
  };
}

export function restoreReport(backup: Backup, restored: Restored): Report {
  const { placed, secondVersions, tookSettings } = restored;
  const settings = tookSettings
    ? 'Your settings are now the backup’s.'
    : 'Your settings stay, since the backup’s are no newer.';
  return {
    headline: headlineOf(placed),
    lines: linesOf(
      [
        secondVersions,
        (count) => `${numeral(count)} of them went on differently here, so both versions are kept.`,
      ],
      [countFate(placed, 'duplicate'), (count) => `${were(count)} in your library already.`],
      [countFate(placed, 'completed'), (count) => `${were(count)} brought up to date.`],
      [backup.reviews.size, (count) => `Merged ${countOf(count, 'review')}.`],
      [
        backup.progress.size,
        () => `Merged your progress in the ${[...backup.progress.keys()].join(' and ')}.`,
      ],
      [backup.settings ? 1 : 0, () => settings],
      [backup.faults.length, () => 'What could not be read was left out. Keep the file.'],
    ),
    address: libraryAddress({}),
  };
}

import { numeral } from '../../model/narration.ts';

const MEGABYTE = 1_000_000;

/** For one import. A busy year of WTHOR is under 8,000 games, or some 3 MB as PGN. */
export const MOST_GAMES = 200_000;
export const MOST_MEGABYTES = 100;
/** Reviews make a backup large. Browsers hold no text much longer than this. */
export const MOST_BACKUP_MEGABYTES = 500;

export function refuseIfOver(megabytes: number, files: File[]) {
  const size = files.reduce((sum, file) => sum + file.size, 0) / MEGABYTE;
  if (size <= megabytes) return;
  const subject = files.length === 1 ? `${files[0]?.name} is` : 'These files come to';
  throw new Error(`${subject} ${numeral(Math.ceil(size))} MB, and the limit is ${megabytes} MB`);
}

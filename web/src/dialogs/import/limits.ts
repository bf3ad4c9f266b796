import { sourceName } from '../../model/source.ts';
import type { Input } from '../../services/records/files.ts';
import { Fault } from '../../text/message.ts';

const MEGABYTE = 1_000_000;

/** For one import. A busy year of WTHOR is under 8,000 games, or some 3 MB as PGN. */
export const MOST_GAMES = 200_000;
export const MOST_MEGABYTES = 100;
/** Reviews make a backup large. Browsers hold no text much longer than this. */
export const MOST_BACKUP_MEGABYTES = 500;

export function refuseIfOver(limit: number, inputs: Input[]) {
  const size = Math.ceil(inputs.reduce((sum, { content }) => sum + content.size, 0) / MEGABYTE);
  const [first] = inputs;
  if (!first || size <= limit) return;
  const source = sourceName(first.source);
  throw new Fault('import-too-large', { files: inputs.length, source, size, limit });
}

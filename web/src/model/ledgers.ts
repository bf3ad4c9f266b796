import type { LedgerFormat } from './ledger.ts';
import { STANDINGS_IN } from './progress.ts';
import { ROUNDS, RUNS } from './puzzle-rating.ts';

/** Every ledger. One that is listed here travels in backups. */
export const LEDGERS: LedgerFormat[] = [STANDINGS_IN.puzzles, STANDINGS_IN.lessons, ROUNDS, RUNS];

/** Scores every move of a position ever deeper, with the moves dealt out among the workers. */

import { describe, type Position } from '../../model/rules.ts';
import type { LiveScore, LiveScores } from '../../wasm/engine/outflank.js';
import { askEngine, ENGINE_WORKERS } from './client.ts';

function sureness({ basis }: LiveScore): number {
  switch (basis.kind) {
    case 'exact':
      return 1000;
    case 'selective':
      return 100 + basis.percent;
    default:
      return basis.moves;
  }
}

/** A number that rises with each stage of a search. */
export const leastSure = (scores: LiveScore[]) =>
  scores.length ? Math.min(...scores.map(sureness)) : 0;

/** The last stage that every worker has finished, since scores of unlike depths do not compare. */
function commonStage(stages: LiveScore[][][]): LiveScore[] {
  const reached = Math.min(...stages.map((own) => own.length));
  return stages.flatMap((own) => own[reached - 1] ?? []).sort((a, b) => b.discs - a.discs);
}

/** Goes on until all scores are exact or about `nodes` are spent. `hear` gets each stage, best first. */
export async function scoreLive(
  position: Position,
  nodes: number,
  signal: AbortSignal,
  hear: (scores: LiveScore[]) => void,
): Promise<void> {
  const moves = describe(position).legal.map(({ square }) => square);
  const workers = Math.min(ENGINE_WORKERS, moves.length);
  // Shares are uneven and have no table in common, so each worker may spend twice its part.
  const budget = nodes * Math.min(1, 2 / workers);
  const stages = Array.from({ length: workers }, (): LiveScore[][] => []);
  const stop = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => stop.abort(signal.reason));

  const search = (own: LiveScore[][], worker: number) => {
    const share = moves.filter((_, index) => index % workers === worker);
    const onProgress = (stage: LiveScores) => {
      own.push(stage.moves);
      if (stages.every(({ length }) => length >= own.length)) hear(commonStage(stages));
    };
    // It may run for ever, and must not hold up a question for the coach.
    const options = { signal: stop.signal, onProgress, background: true };
    return askEngine('watchScores', [position, share, budget], options);
  };
  try {
    await Promise.all(stages.map(search));
  } catch (error) {
    stop.abort(error);
    throw error;
  }
}

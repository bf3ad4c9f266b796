import { Explorer, initSync } from '../../wasm/engine/outflank.js';
import type { Reply, Request } from './messages.ts';

const GAMES_LISTED = 5;

let explorer: Explorer;

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.kind === 'start') {
    initSync({ module: data.module });
    explorer = new Explorer();
  } else if (data.kind === 'add') {
    for (const { start, moves, given, resigned } of data.lines)
      explorer.add(start, moves, given, resigned);
  } else {
    postMessage({
      played: explorer.moves(data.position),
      visits: explorer.visits(data.position, GAMES_LISTED),
    } satisfies Reply);
  }
});

import { type Digest, totalOf } from '../../../model/digest.ts';
import { digests } from '../../../state/learning.ts';
import { reviewer } from '../../../state/reviewer.svelte.ts';

/** Oldest first. As in the record, a deleted game no longer counts. */
export const reviewedGames = (): Digest[] =>
  [...new Set(reviewer.games.map(({ id }) => id))]
    .flatMap((id) => digests.entries[id] ?? [])
    .filter((digest) => totalOf(digest).moves > 0)
    .reverse();

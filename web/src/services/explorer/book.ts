import { once } from '../../lib/once.ts';
import { bookFile } from '../engine/download.svelte.ts';
import { lookups } from '../engine/lookups.ts';

export const openingBook = once(async () => {
  const [{ OpeningBook }, book] = await Promise.all([lookups(), bookFile.get()]);
  return new OpeningBook(book);
});

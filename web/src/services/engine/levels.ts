import { once } from '../../lib/once.ts';

/** The engine's own table of levels, weakest first. */
export const levelTable = once(async () => {
  const { lookups } = await import('./lookups.ts');
  return (await lookups()).levels();
});

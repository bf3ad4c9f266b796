/** Each list waits for the player's progress, so that it never shows as untouched first. */

export async function openPuzzles() {
  const [screen, { progress }] = await Promise.all([
    import('./puzzles/Puzzles.svelte'),
    import('./puzzles/puzzles.ts'),
  ]);
  await progress.load();
  return screen;
}

export async function openLessons() {
  const [screen, { progress }] = await Promise.all([
    import('./lessons/Lessons.svelte'),
    import('./lessons/progress.ts'),
  ]);
  await progress.load();
  return screen;
}

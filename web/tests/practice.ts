// What the tests of the puzzles and the lessons share.
import { readFileSync } from 'node:fs';
import { expect, square, status } from './helpers.ts';
import { rankedMoves } from './reasoning.ts';

export const PUZZLES = JSON.parse(readFileSync('../data/puzzles.json')).puzzles.map(
  ([position, answer, themes], at) => ({ number: at + 1, position, answer, themes }),
);

/** The discs as a screen reader is told them. */
export async function cellsOn(page) {
  const names = await page
    .getByRole('grid')
    .getByRole('button')
    .evaluateAll((squares) => squares.map((it) => it.getAttribute('aria-label').split(', ')[1]));
  return names.map((name) => ({ black: 'X', white: 'O' })[name] ?? '-').join('');
}

/** Plays best moves by keyboard until the page says "Solved", and returns the final discs. */
export async function winByKeyboard(page, start) {
  for (let position = start; ; position = `${await cellsOn(page)} ${start.at(-1)}`) {
    const [best] = rankedMoves(position);
    await expect(square(page, best.square)).toHaveAccessibleName(/legal move/);
    await page.keyboard.type(best.square);
    await expect(status(page)).toContainText(
      new RegExp(`${best.square} keeps the win.*(Your move|wins)`),
    );
    if ((await status(page).textContent()).includes('Solved')) return `${await cellsOn(page)} X`;
  }
}

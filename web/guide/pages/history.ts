import type { Square } from '../../src/model/squares.ts';
import { figure } from '../diagram.ts';
import { GAMES } from '../games.ts';
import type { Page } from '../layout.ts';
import { replay } from '../rules.ts';

function moveNumbers(moves: string): Partial<Record<Square, string>> {
  return Object.fromEntries(replay(moves).turns.map(({ square }, at) => [square, `${at + 1}`]));
}

export const history: Page = {
  slug: 'history',
  name: 'History',
  title: 'A short history of Reversi',
  summary: 'From a Victorian quarrel to a Japanese craze, and on to a proof by computer.',
  sections: () => [
    {
      id: 'england',
      heading: '1883: two inventors',
      html: `
<p>Reversi appeared in England in about 1883. Two men, Lewis Waterman and John W. Mollett, each said that the idea was his, and each called the other a fraud. The quarrel was never settled.</p>
<p>The games maker Jaques of London published it, and it became a favourite in late Victorian homes. The board began empty in those days: the players filled the four centre squares themselves before any flipping started.</p>`,
    },
    {
      id: 'japan',
      heading: '1971: a second life in Japan',
      html: `
<p>The game had long been out of fashion when Goro Hasegawa gave it its standard form in Japan, in 1971. His version always starts from the same four discs, set crosswise in the centre. It is the one that you play here.</p>
<p>It went on sale in 1973, under <a href="../faq/#name">a new name</a>, and set off a boom. Japan had a players’ association and a national championship that same year, and the tournament scene that grew there soon spread abroad. The first world championship was held in 1977.</p>`,
    },
    {
      id: 'computers',
      heading: '1997: the machines pull ahead',
      html: `
<p>Reversi is hard on human eyes, because one move can change a dozen squares. A computer has no such trouble. In 1997 Michael Buro’s program Logistello played a match against the world champion, Takeshi Murakami, and won 6–0.</p>
<p>Logistello had learned what patterns of discs are worth from a great many games against itself. Strong programs have worked in much the same way ever since, and so do Outflank’s higher levels.</p>`,
    },
    {
      id: 'solved',
      heading: '2023: a draw',
      html: `
<p>Players had long suspected that neither colour can force a win. In 2023 Hiroki Takizawa reported a proof by computer: with perfect play on both sides, the game is a draw.</p>
<p>Reversi is now <dfn>weakly solved</dfn>. That means we know the result from the starting position and a way to achieve it, not the best move in every position. It spoils nothing at the board, since the proof is far too large for anyone to remember.</p>
${figure(
  'perfect',
  [{ moves: GAMES.perfect, labels: moveNumbers(GAMES.perfect) }],
  'A perfect game, with its 60 moves numbered in order. It ends 32–32. The moves are from Takizawa’s paper, <a href="https://arxiv.org/abs/2310.19387">“Othello is Solved”</a> (CC BY 4.0).',
)}`,
    },
  ],
};

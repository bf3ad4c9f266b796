/** Draws a game's last position, or its numbered moves, as a PNG. */

import { dotted, nameOf } from '../../model/caption.ts';
import type { FullGame } from '../../model/full-game.ts';
import { type Color, type GameView, replay, type Square } from '../../model/rules.ts';
import { stateOf, whereAndWhen } from '../../model/share-captions.ts';
import { COLUMNS, columnOf, discAt, ROWS, rowOf, SQUARES } from '../../model/squares.ts';
import { Fault } from '../../text/message.ts';
import { t } from '../../text/words.ts';

export interface PictureOptions {
  /** As in tournament diagrams: each disc bears its move's number, in the colour that played it. */
  numbered: boolean;
  turned: boolean;
}

// In pixels.
const CELL = 120;
const FELT = 8 * CELL;
const LEFT = 60;
const TOP = 180;
export const WIDTH = FELT + 2 * LEFT;
export const HEIGHT = TOP + FELT + 120;
const PLAYERS_Y = 74;

type Pen = CanvasRenderingContext2D;

const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const textFont = (size: number, weight = 600) => `${weight} ${size}px ${token('font-text')}`;
const displayFont = (size: number) => `600 ${size}px ${token('font-display')}`;

const SHADES = {
  black: { light: '#343b3d', dark: '#131718', ink: 'disc-white' },
  white: { light: '#fffdf8', dark: '#ebe3d0', ink: 'disc-black' },
};

function circle(pen: Pen, x: number, y: number, radius: number, fill: Pen['fillStyle']) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

interface TextStyle {
  font: string;
  ink: string;
  align?: CanvasTextAlign;
  /** Longer text is cut, and ends in an ellipsis. */
  room?: number;
}

function write(pen: Pen, text: string, x: number, y: number, style: TextStyle) {
  Object.assign(pen, { font: style.font, fillStyle: token(style.ink) });
  pen.textAlign = style.align ?? 'center';
  const letters = [...text].slice(0, 200);
  let shown = letters.join('');
  while (pen.measureText(shown).width > (style.room ?? WIDTH) && letters.pop())
    shown = `${letters.join('').trimEnd()}…`;
  // Browsers disagree on where the middle of a line is, but not on its baseline.
  pen.fillText(shown, x, y + pen.measureText('0').actualBoundingBoxAscent / 2);
}

function disc(pen: Pen, x: number, y: number, radius: number, color: Color) {
  const face = pen.createLinearGradient(x - radius / 2, y - radius, x + radius / 2, y + radius);
  face.addColorStop(0, SHADES[color].light);
  face.addColorStop(1, SHADES[color].dark);
  pen.save();
  Object.assign(pen, { shadowColor: '#04170f88', shadowBlur: 9, shadowOffsetY: 4 });
  circle(pen, x, y, radius, face);
  pen.restore();
}

function drawFelt(pen: Pen, turned: boolean) {
  const [x, y] = [LEFT + FELT * 0.38, TOP + FELT * 0.25];
  const felt = pen.createRadialGradient(x, y, 0, x, y, FELT * 0.75);
  felt.addColorStop(0, token('board-felt-light'));
  felt.addColorStop(1, token('board-felt'));
  pen.fillStyle = felt;
  pen.beginPath();
  pen.roundRect(LEFT, TOP, FELT, FELT, 10);
  pen.fill();

  const line = token('board-line');
  pen.fillStyle = line;
  for (let at = CELL; at < FELT; at += CELL) {
    pen.fillRect(LEFT + at - 1, TOP, 2, FELT);
    pen.fillRect(LEFT, TOP + at - 1, FELT, 2);
  }
  for (const across of [2, 6])
    for (const down of [2, 6]) circle(pen, LEFT + across * CELL, TOP + down * CELL, 7, line);

  const label = { font: textFont(27), ink: 'board-label' };
  for (const [index, column] of COLUMNS.entries()) {
    write(pen, column, LEFT + middle(index, turned), TOP - 30, label);
    write(pen, ROWS[index] ?? '', LEFT / 2, TOP + middle(index, turned), label);
  }
}

const middle = (line: number, turned: boolean) => ((turned ? 7 - line : line) + 0.5) * CELL;

function drawDiscs(pen: Pen, { turns, now }: GameView, { numbered, turned }: PictureOptions) {
  const centre = (square: Square) =>
    [LEFT + middle(columnOf(square), turned), TOP + middle(rowOf(square), turned)] as const;
  const cells = (numbered && turns[0]?.before) || now.position;
  for (const square of SQUARES) {
    const color = discAt(cells, square);
    if (color) disc(pen, ...centre(square), CELL * 0.41, color);
  }
  for (const [index, { square, color }] of numbered ? turns.entries() : []) {
    disc(pen, ...centre(square), CELL * 0.41, color);
    write(pen, `${index + 1}`, ...centre(square), { font: textFont(46), ink: SHADES[color].ink });
  }
  const last = turns.at(-1);
  if (!last) return;
  if (!numbered) return circle(pen, ...centre(last.square), 12, token('mark-last'));
  Object.assign(pen, { strokeStyle: token('mark-last'), lineWidth: 7 });
  pen.beginPath();
  pen.arc(...centre(last.square), CELL * 0.41, 0, 2 * Math.PI);
  pen.stroke();
}

function drawPlayer(pen: Pen, color: Color, name: string, discs: number) {
  const [edge, inward, align] =
    color === 'black' ? ([LEFT, 1, 'left'] as const) : ([WIDTH - LEFT, -1, 'right'] as const);
  const x = edge + inward * 42;
  circle(pen, x, PLAYERS_Y, 44, '#8a918a');
  disc(pen, x, PLAYERS_Y, 42, color);
  write(pen, `${discs}`, x, PLAYERS_Y, { font: displayFont(42), ink: SHADES[color].ink });
  const style = { font: textFont(38), ink: 'disc-white', align, room: FELT / 2 - 120 };
  write(pen, name, edge + inward * 104, PLAYERS_Y, style);
}

/** The words under the board, which with the counts are also the picture's description. */
export function captionOf(view: GameView): string {
  const last = view.turns.at(-1);
  const move =
    last &&
    !view.result &&
    t('share-picture-after', { number: view.turns.length, square: last.square });
  return dotted(move, stateOf(view));
}

function drawFoot(pen: Pen, caption: string, occasion: string) {
  const [x, y] = [WIDTH / 2, TOP + FELT];
  write(pen, caption, x, y + (occasion ? 42 : 60), { font: displayFont(34), ink: 'disc-white' });
  write(pen, occasion, x, y + 85, { font: textFont(26, 500), ink: 'board-label', room: FELT });
}

export async function drawPicture({ game, details }: FullGame, options: PictureOptions) {
  const view = replay(game);
  const [caption, occasion] = [captionOf(view), whereAndWhen(details)];
  // A canvas does not wait for the fonts that its letters need. Without them, the system's will do.
  const letters = [details.black, details.white, caption, occasion, '…'].join();
  const fonts = [textFont(9), displayFont(9)];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, letters)));
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Fault('share-picture-not-drawn');

  pen.fillStyle = token('board-frame');
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const color of ['black', 'white'] as const)
    drawPlayer(pen, color, nameOf({ details }, color), view.now[color].discs);
  drawFelt(pen, options.turned);
  drawDiscs(pen, view, options);
  drawFoot(pen, caption, occasion);

  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Fault('share-picture-not-saved');
  return picture;
}

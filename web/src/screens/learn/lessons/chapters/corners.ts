import type { Lesson } from '../lesson.ts';

export const corners: Lesson[] = [
  {
    id: 'corners',
    inGuide: true,
    start: '-----------------XX------XXXXX---XXOX----XOOOX---OOOOO----OOOO-- X',
    steps: [
      { line: '', target: 'a1h1a8h8' },
      { line: '', disc: 'b7c6d5', target: 'a8' },
      { line: 'a8', disc: 'a8' },
      { line: 'b8a8', target: 'a8' },
    ],
    positions: [
      {
        start: '-------------X---OOOOO--X-OOO---XXOOO---XOX-----O-X------------- X',
        answers: 'a8',
        disc: 'a8',
      },
      {
        start: '-----------X-X---OXXXX---XXXXXOO--XXOOO---XXOOOO--XOXXO---OOO-X- X',
        answers: 'h8',
        disc: 'g7f6e5',
      },
      {
        start: '--O-XO----O-XOOO--OXXOXO---XOXXO--XOXXX---XX------X------------- X',
        answers: 'h1',
        disc: 'g2f3e4d5',
      },
      {
        start: '--------O-------OOXX-----XOXO---XOXOOO--XXOOOO--X----O-------OX- X',
        answers: 'e8',
        target: 'h8',
        disc: 'f8g8',
      },
      {
        start: '---------------O---XXXO----XXXXX---XOOOO----XX-----X------------ X',
        answers: 'h3',
        sequel: 'g2h1',
        target: 'h1',
        disc: 'h2',
      },
    ],
  },
  {
    id: 'x-and-c-squares',
    inGuide: true,
    start: '---------------------O--O-XXXX--OXXOXX--OXOXX---O-OO-X----OOO--- X',
    steps: [
      { line: '', area: 'b2g2b7g7' },
      { line: 'g2h1', target: 'h1' },
      { line: '', area: 'b1g1a2h2a7h7b8g8' },
      { line: 'b8a8', target: 'a8' },
      { line: 'f2' },
    ],
    positions: [
      {
        start: '---------OOX----OOOO----XOOOOX--OOOOOO--OOOOOOO---OOOO---OOOOO-- X',
        answers: 'd1',
        area: 'a2a7',
      },
      {
        start: '----OX-------O-----XXXOO--XXXX-O---XX--O--O-X------------------- X',
        answers: 'd1',
        area: 'g1h2b7',
      },
      {
        start: '----------O-O-----OOO-----OOO--X--OOOOXX-O---O-X----XOO--------- X',
        answers: 'b5',
        disc: 'g7',
        target: 'h8',
      },
      {
        start: '---------------------------XXX-----OXX----OOXX----OOO-----XXXO-- X',
        answers: 'g8',
        disc: 'c8d8e8f8g8',
      },
      {
        start: '----------------OXXXXX--OXXXXX--O-OOOX--OOOOOX----OOOO---XXX-OO- X',
        answers: 'b5',
        disc: 'f8',
        target: 'a8',
      },
    ],
  },
  {
    id: 'stable-discs',
    inGuide: true,
    start: '--------X-X-X--OXXXXXXOOXXXOXOXOXXOXOXOO-OXOXOXOOXOXXXOOX-OOOO-O X',
    steps: [
      { line: '', disc: 'a8' },
      { line: '', area: 'a2a3a4a5', target: 'a6' },
      { line: 'a6', disc: 'a2a3a4a5a6a7a8' },
      { line: 'g2a6', disc: 'a6a7' },
    ],
    positions: [
      {
        start: '--------O-------OOXX-X--OXOXXXXOOXXOXXOOOOXXOXOO---XXOOO----XOOX X',
        answers: 'h3',
        disc: 'h3h4h5h6h7h8',
      },
      {
        start: '--XXXX--XOXXXX--XOOOXXX-XOOXOX--XOXOOX--XOXXOX--XOOXXO--XOOOOOO- X',
        answers: 'h8',
        disc: 'a8b8c8d8e8f8g8h8',
      },
      {
        start: '--XOOOO---XXOO--O-XOXOOOOOXOOXOOOOXXOOXOOOOXOOOO--XXXXOO-XXXXX-- X',
        answers: 'h1',
        disc: 'c1d1e1f1g1h1',
      },
      {
        start: 'XOO-X-O-XOOOXOO-XOXXOOXXXXOXOXXXXOXOXOXXXXXXXXXXX-O--------O---- X',
        answers: 'd1',
        disc: 'a1b1c1d1',
      },
      {
        start: '-----X-----OXXOX---O-XOX--OOOXOX--OOXXOX--OOOXOX--XOXOOX-XXXX-OX X',
        answers: 'f8',
        disc: 'b8c8d8e8f8g8h8',
      },
    ],
  },
];

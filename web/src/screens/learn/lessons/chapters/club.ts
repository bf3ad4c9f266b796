import type { Lesson } from '../lesson.ts';

export const club: Lesson[] = [
  {
    id: 'sacrifices',
    start: '--XXXXX-O-XXXX--OOOXXO-XOOXXXOO-OXXXXXOOOXXXXXOOO-OOOOXX--OOOOOO X',
    steps: [
      { line: '', target: 'a8' },
      { line: 'b7a8', target: 'b8' },
      { line: 'b7a8b8', move: 'b1' },
      { line: 'b7a8b8b1a1', disc: 'a1b1c1d1e1f1g1c5f5d6e6c7d7f7b8' },
    ],
    positions: [
      {
        start: '--OOOO-----OOO-XX-OOOOXXXOOOOXOXXXXXOOOXXXOXXOOX--OOOOOX--OOOOO- X',
        answers: 'g1',
        sequel: 'h1h8',
        target: 'h8',
      },
      {
        start: '--OOOO--O-OOOO--OXOOXOXXOOOOOOXXOOOOXOXXOOOOOOXX-O-OOX---XXXXXX- X',
        answers: 'b2',
        sequel: 'a1b1',
        target: 'a1b1',
      },
      {
        start: '--OXOO-----XOO-XXOOOOOXXXOOXOOOXXXOOXOOXXXOXOXOX--XXXXXX--OXXX-X X',
        answers: 'g2',
        sequel: 'h1g1',
        target: 'h1g1',
      },
      {
        start: '--XOXX----OOXX-OOOOOXXOOOXOOOXXOOOOXOOXOOOOOXOOO--OOOOOO--XOOO-O X',
        answers: 'g2',
        sequel: 'h1g1b8g8b1a8',
        target: 'h1g1',
      },
      {
        start: '-XXXXX--O-XXXX--OOXXOOOOOOXOOOOO-OXOXOOOXOOXOOOO-OXXXX-O--XXXX-- X',
        answers: 'a7',
        sequel: 'a8a5',
        target: 'a8a5',
      },
    ],
  },
  {
    id: 'stoner-trap',
    start: '---------------X--XXXXXX--XXXXXX--XXXOXX-OOOOOXX--OOOO-X---OOOO- X',
    steps: [
      { line: '', area: 'd8e8f8g8', target: 'h8' },
      { line: 'b7', area: 'b7c6d5e4f3' },
      { line: 'b7b3c8', target: 'h8' },
      { line: 'b7b3c8b8', disc: 'b7', target: 'a8' },
      { line: 'b7b3c8a8h8', disc: 'h2h3h4h5h6h7c8d8e8f8g8h8' },
    ],
    positions: [
      {
        start: '-OOOO-----OOOXX---OXOOXO---XXXOO---XO-OO------------------------ X',
        answers: 'f1',
        sequel: 'g1h1',
        target: 'a1',
        disc: 'g2',
      },
      {
        start: '--OOOO---XOOOO---OOOOOXXOOOXXXXXOOOOOOXXOOOXXXXXO-OOX-----OOO--- X',
        answers: 'a3',
        sequel: 'a2a1',
        target: 'a8',
        disc: 'b2',
      },
      {
        start: '----------X-X---OOXX----OOOOX---OOOOOX--OOXOOXOO-XXXXO----XXX-O- X',
        answers: 'f8',
        sequel: 'b8a8',
        target: 'h8',
        disc: 'b7',
      },
      {
        start: '-OOOOO----OOOO--XXOOOO--XXXOOOOOXXXXXOOOXXXOXOOO--XXXX-O--X--X-- X',
        answers: 'g2',
        sequel: 'g3h3h2h1',
        target: 'h3h8',
      },
      {
        start: '--XXX-----XX-X--OXXOOOOOOXXXOOOOOXXXOOOOOXOOOOXOO-OOO----OOOO--- X',
        answers: 'g7',
        sequel: 'f7f8g8h8',
        target: 'f8a8',
      },
    ],
  },
  {
    id: 'openings',
    start: '---------------------------OX------XO--------------------------- X',
    steps: [
      { line: 'f5' },
      { line: 'f5', move: 'f4d6f6' },
      { line: 'f5d6c3', disc: 'd4' },
      { line: 'f5d6c5f4e3', area: 'd4e4d5e5' },
    ],
    positions: [
      {
        start: '---------------------------OX------XOX-------O------------------ X',
        answers: 'e6',
        disc: 'e5',
      },
      {
        start: '---------------------------OOO-----XXX-------------------------- X',
        answers: 'e3',
        disc: 'e4',
      },
      {
        start: '------------------XO-------OX------OXX-----O-------------------- X',
        answers: 'c4',
        disc: 'd4',
      },
      {
        start: '-------------------XX------XXO----XOOO----OO-O------------------ X',
        answers: 'e6',
        disc: 'e5',
      },
      {
        start: '--------------------------XXX------OOOO----O-------------------- X',
        answers: 'c6f6',
      },
    ],
  },
];

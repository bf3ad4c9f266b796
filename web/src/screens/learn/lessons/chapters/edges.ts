import type { Lesson } from '../lesson.ts';

export const edges: Lesson[] = [
  {
    id: 'wedges',
    inGuide: true,
    start: '----------------------XX--XXXXXO---XXXXX----XOX---OOOO---OOO-O-- X',
    steps: [
      { line: '', target: 'e8' },
      { line: 'e8', disc: 'd8f8' },
      { line: 'e8', area: 'b8c8d8', target: 'a8' },
      { line: 'e8f3a8', disc: 'a8b8c8d8e8' },
    ],
    positions: [
      {
        start: '--OOOOO---XXOO--XXOOXXO-XXOOOOXOXXOXOX-XXXOOX-----OXO----OOO-O-- X',
        answers: 'e8',
        sequel: 'h6a8',
        target: 'a8',
      },
      {
        start: '---------------O------OO---XXXO----XXOOO---OOOO---OOXX------X--- X',
        answers: 'h4',
        sequel: 'c5h1',
        target: 'h1',
      },
      {
        start: '-XXXXXX---XOXX-O-XOXOOOOXXXXXOXO-XOOOOXO--OOXOO---OO-O-O--OO-O-- X',
        answers: 'h6',
        target: 'h1h8',
      },
      {
        start: '--OOOOO---OOXO--OOOOOXOOOOOOOXO-OXXXOOOOOOXXXXO--------O-------- X',
        answers: 'h6',
        sequel: 'e7h8',
        target: 'h8',
      },
      {
        start: '--O---O---OOOO--OOOOOX--OXOOOX--OOOOXX--OOOXOX----XOXX---XXXXX-- X',
        answers: 'f1',
        sequel: 'e1d1',
        target: 'h1',
      },
    ],
  },
  {
    id: 'unbalanced-edges',
    start: '--------X-------XX-O----XXOOOO-OXOOOOOOOXOOOOOOO--OOOO----OOOOO- X',
    steps: [
      { line: '', area: 'c8d8e8f8g8', target: 'b8' },
      { line: 'b7', target: 'a8' },
      { line: 'b7a8b8', disc: 'b8' },
      { line: 'b7a8b8a7h8', disc: 'b8c8d8e8f8g8h8' },
    ],
    positions: [
      {
        start: 'O-OOOOO-OOXOOO--OXOOOOX-OOXOOX--OOOXXX--OOX--------------------- X',
        answers: 'b1',
        sequel: 'g4h1',
        target: 'h1',
      },
      {
        start: '--OOOOO-O-XXXX--OOOOXX--OXOXOXX-OOXOOX--OOOOOX--O-OOO----OOOO--- X',
        answers: 'b2',
        sequel: 'a1b1',
        target: 'b1h1',
      },
      {
        start: '-OOOOO----OOOO-OOOOOOOOO-OOOOOOO--XOOOXO----OO-O---------------- X',
        answers: 'g2',
        sequel: 'h1g1',
        target: 'g1a1',
      },
      {
        start: '---XX-----XXX---OOOOOOX-OOOOOO--OOOOXO--OOOXXOX-O-OOOO----OOOO-- X',
        answers: 'b2',
        sequel: 'a1a2',
        target: 'a2a8',
      },
      {
        start: '--O-------OOOOO-XXXXXOOXXXXOOXOXXXOOOXOXXXOXXOOXX-XXXXOX-XXXXX-- X',
        answers: 'h2',
        area: 'b8c8d8e8f8',
        target: 'g8',
      },
    ],
  },
  {
    id: 'diagonals',
    start: '-XXXXXX-O-XXXX-OOOXXXXOOOXOXOOOOOXXOXOOOOXOOOOOO--XXXX-O---X---- X',
    steps: [
      { line: '', area: 'c3d4e5f6' },
      { line: 'b2a1', target: 'a1', disc: 'f6' },
      { line: 'g7', area: 'c3d4e5f6g7' },
      { line: 'g7', move: 'g2b7b8c8e8f8g8' },
    ],
    positions: [
      {
        start: '--OOOO----OOOO-OXXXXXXOOXXXXOOOOXXXXOOXOXXOOOOXOX-OOOO----OOOOO- X',
        answers: 'g7',
        area: 'c3d4e5f6g7',
      },
      {
        start: '-XXXXX----XOXO-XXXOXOXOXXXOOXXXXXOOOOXXXOOOOOOXX--OOOO-X--OOOO-- X',
        answers: 'b7',
        area: 'b7c6d5e4f3',
      },
      {
        start: '--------------X----O-XXX-OOOXXXX--OXOXXX---OXOXX---XXXOX--XXXX-- X',
        answers: 'c7',
        sequel: 'c6h8',
        disc: 'e5',
        target: 'h8',
      },
      {
        start: '--OOOOO----OOOO---OXOOO---OXOXOX--OOOOOO--OXXX-X---X------------ X',
        answers: 'g6',
        sequel: 'c8h1',
        disc: 'e4',
        target: 'h1',
      },
      {
        start: '--XXXX---OOOXX--OOOOOX--OOXOOX--OXXXOO---O-X-O------------------ X',
        answers: 'e6',
        sequel: 'g3a1',
        disc: 'e5',
        target: 'a1',
      },
    ],
  },
];

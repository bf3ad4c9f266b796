import type { Lesson } from '../lesson.ts';

export const endings: Lesson[] = [
  {
    id: 'counting',
    inGuide: true,
    playedOut: true,
    start: 'OXXXXXXXOOXOOOXXOXOXXXXXOXOOXXXXOXOXOOXXOXXOOOOXOOOOOOOOOXOOOO-- X',
    steps: [
      { line: '', target: 'g8h8' },
      { line: 'g8' },
      { line: 'g8h8' },
      { line: 'h8' },
      { line: 'h8g8' },
    ],
    positions: [
      {
        start: 'OOOOOOOXOXXXXOOXOOXXOXOXOOOXXXOXOOOOXXOXOOOOOXOXO-OOOOXX-OOOOOOX X',
        answers: 'a8',
      },
      {
        start: 'OOOOOOOOXXOXXXXXXXOOXOXOOXXOOXXOXXXOOXXOXXOOOXOOXXOOXX--OOOXXXX- X',
        answers: 'g7',
      },
      {
        start: 'XXXXXXXXXOOOXXXXXOOXOXX-XOXOXOX-XOXOOXOOXOXOXOXOXOOXOOXX-OOOOOOO X',
        answers: 'a8',
      },
      {
        start: 'X-OOOO-OX-OOOO-OXOOOXXXOXOOXOXOOXOXXXOOOXXOXOXOOXOXXXOOOOOOXXXXX X',
        answers: 'g1',
      },
      {
        start: 'XXXXXXXOXOOOXOOOXOXXOOOOXOXOOOXOXOOOOOXO-OOXXOXOO-OOXXOO--OOOOOO X',
        answers: 'a6',
      },
    ],
  },
  {
    id: 'parity',
    inGuide: true,
    playedOut: true,
    start: 'XXXXXXXXOXOOXO-OOOXXOXOXOOXOOOXXOOOOXXOXOOXOXOXXOOOOOO--OOXXXO-- X',
    steps: [
      { line: '', area: 'g2g7h7g8h8' },
      { line: 'g2', area: 'g7h7g8h8' },
      { line: 'g2g7h8g8h7', disc: 'h7' },
      { line: 'g7g2', target: 'g2' },
    ],
    positions: [
      {
        start: '-OOOOOOOX-OXOXOOXXOOXOOOXOXXOOXOXOXXOOXOXXOOXOXOX-OOOXXOXXXXXXXO X',
        answers: 'b7',
      },
      {
        start: 'XXXXXXXX--OOXOXOXXOOXXXXXXOOXXXXXXOXXXXXXXOXXOXXX-OOOXO--XXXXXXO X',
        answers: 'h7',
      },
      {
        start: 'XOX---XOXOOX-XO-XOOXXOXOXOXOOOXOXOXOOOXOXXOOXOXOXOXOOXXOXXXXXXXO X',
        answers: 'h2',
      },
      {
        start: 'OOOOOOOO--XXXOOO-XOXOXOOXOOOOOOOXXOXOXX-XOXXXXX-XXOXXX--XXXXXXXX X',
        answers: 'b2',
      },
      {
        start: 'OXXXXXXXOOOOOOOOOXXOXXO-OOXXOOXXOOOXOOXXOOOOOOO---XXOX----XXXXX- X',
        answers: 'h3',
      },
    ],
  },
  {
    id: 'swindles',
    playedOut: true,
    start: '--OOOOXOXXXXXXXOXXXOOOXOXXXOOOXOXXOOOOXOXOOOOXXOO-OOXXXO-XOOOOOO X',
    steps: [
      { line: '', area: 'b7a8' },
      { line: 'b7a8', target: 'a8' },
      { line: 'a8', target: 'b7' },
      { line: 'a8a1b1b7', disc: 'b7a8' },
    ],
    positions: [
      {
        start: '-OOOOOOOO-XXXXOXOOXOOOXXXXOXOXOXXXOOXOOXXXXXOXOXXXXXOOXXX-OOOO-X X',
        answers: 'b2',
      },
      {
        start: '--OOOOOOO-XXOXXXOOOOOOXOOXOXOXOOOXXXXOOOOXOOXOOOOOXOOO-OOOOOOOX- X',
        answers: 'h8',
      },
      {
        start: '-XXXXXOOO-OOXOOOOOOXOXOOOXXXXXOXOXXXOXOXX-XXOOOX--XXXXOX--XXXXXX X',
        answers: 'a1',
      },
      {
        start: 'O-OOOOO-XXXXXO-XXXOXOXXXXXOOXXXXXXOXOXXXOOXOXOXXO-XXOX---XXXXXX- X',
        answers: 'b7',
      },
      {
        start: '--OOOOX-OXXOOO-OOXXXXOOOOXOXOOXOOXXOXXXOOXOOOXXOXXXXXXX-O-XXXX-- X',
        answers: 'b1',
      },
    ],
  },
];

import type { Lesson } from '../lesson.ts';

export const moves: Lesson[] = [
  {
    id: 'fewer-discs',
    inGuide: true,
    start: '------------------X-O--O---OOOOO--OOOOXO---OOXOO--OOOO-O--XO---- X',
    steps: [
      { line: '' },
      { line: 'e8', move: 'b2g7' },
      { line: 'e8g7', target: 'h8' },
      { line: 'e8g7h8', disc: 'h8' },
    ],
    positions: [
      {
        start: '------------O-------OO-----OOOO----OOO-----XOO----XO-----XXX---- X',
        answers: 'e7',
        move: 'c6e8',
      },
      {
        start: '-O-X------XX-----X-O-------OOO----OOO-------OOOO----X------X---- X',
        answers: 'g5',
        move: 'g4g7e8',
      },
      {
        start: '----O-----OOO-----O-XXX---OOOXX--OOOO--X--OOO------O------------ X',
        answers: 'c1',
        move: 'f2g2h2h4',
      },
      {
        start: '-------------------O-X-----OO---XXOOOO---O--OO--O----O---------- X',
        answers: 'c7',
        sequel: 'g2',
        move: 'g2',
      },
      {
        start: '--XO-------XO-----OOO----OOOOO----OOOO---XOOOOOOX--OO------OOO-- X',
        answers: 'e1',
        move: 'c2a6',
      },
    ],
  },
  {
    id: 'mobility',
    inGuide: true,
    start: '--------------------------OOO---XXOOOOO--XOOOO----XO------OOOO-- X',
    steps: [
      { line: '', disc: 'a5b5b6c7' },
      { line: 'c3', move: 'b2c2b3b4' },
      { line: 'e7', disc: 'd7' },
      { line: 'e7', move: 'a4a6a7b8' },
    ],
    positions: [
      {
        start: '----OX----XXOO-----XOOOO---OOOOOOOOOOXX----O-O-X---------------- X',
        answers: 'd1',
        disc: 'e1',
      },
      {
        start: '------------------XXX------OOO----XXOOX----OOOO------O------O--- X',
        answers: 'f3',
        disc: 'e4',
      },
      {
        start: '--XO-X----OOX---OOOOX---XOXOX----XOOO----XXOOO------O----------- X',
        answers: 'e1',
        disc: 'd1',
      },
      {
        start: '-------------------O------XOOO----XOOO----OOOO----XXX----------- X',
        answers: 'f7',
        disc: 'e6d5',
      },
      {
        start: '----------------XXXXX---OOXOOO--XOXOOO--XXXOOOO---XOOO----XX-O-- X',
        answers: 'f3',
        disc: 'e4d5',
      },
    ],
  },
  {
    id: 'walls',
    start: '-----------------OOOOO---OOOOO---XOOO------OX------------------- X',
    steps: [
      { line: '', area: 'b3c3d3e3f3' },
      { line: 'e2', move: 'd1d2f2f5' },
      { line: 'c6', area: 'b3c3d3e3f3' },
      { line: 'c6', best: 'a2b2c2d2e2g2' },
    ],
    positions: [
      {
        start: '--------------------------OOOOO--XOOOOX-XXXOOO----OOOO---OOOOO-- X',
        answers: 'g6',
        area: 'c4d4e4f4g4',
      },
      {
        start: '---------------------X-X---OOXOX---OOXOX---OOXO----OOX-----OOX-- X',
        answers: 'h6',
        area: 'd4d5d6d7d8',
      },
      {
        start: '------------------OX-X----OOX-----OXXX----OOOOO---O-OO------XXX- X',
        answers: 'd7',
        area: 'c3c4c5c6c7',
      },
      {
        start: '-----------------XOOOOOOXXOOXXOO--OOOOXO---XXXOO----XX-O----X--- X',
        answers: 'c6',
        area: 'c3d3e3f3g3h3',
      },
      {
        start: '------------------OOO-----OOOX----OOOO----XXOO-------O---------- X',
        answers: 'f3',
        disc: 'e4d5',
      },
    ],
  },
  {
    id: 'access',
    start: '-------------------XO------XO-OO---XOOOX----OOO-----OX---------- X',
    steps: [
      { line: '', target: 'h6', disc: 'h4' },
      { line: 'f2h6', target: 'h6' },
      { line: 'h3', target: 'h6', disc: 'h4' },
      { line: 'h3', move: 'c2c3c4c5c6g7e8f8g8' },
    ],
    positions: [
      {
        start: '---X-------XX----OOXX------OXXX---OXOXX---OOOO-X---OOO---OOOOOO- X',
        answers: 'c4',
        disc: 'd4',
      },
      {
        start: '--------------------------OOO-X----OOXX-----OOO----XXO-----X---- X',
        answers: 'f8',
        target: 'f4',
        disc: 'f6',
      },
      {
        start: '-----------O-------OOO----XOX-----OOOX------XXX----------------- X',
        answers: 'c3',
        target: 'f4',
        disc: 'd4',
      },
      {
        start: '-------------------XX-OX-XXXXXOX---XXXOX-----X-X-----X-X-------- X',
        answers: 'f3',
        sequel: 'g2',
        target: 'g6',
        disc: 'g4',
      },
      {
        start: '-----------X-O----XXOO---X-XO---OOOOOXX--O-O-XX-X-OOO--------O-- X',
        answers: 'f4',
        target: 'c4',
        disc: 'e4',
      },
    ],
  },
  {
    id: 'tempo',
    start: '---XO-------OX-XOOOOOXXXOOOOOXXXOOOXOXXXOOOOOOXX--OOOX----XOXX-- X',
    steps: [
      { line: '', move: 'c1f1g1g2g7h7b8g8' },
      { line: 'f1', disc: 'e1' },
      { line: 'f1', move: 'g1g2g7h7b8g8' },
      { line: 'f1g7', target: 'h8' },
    ],
    positions: [
      {
        start: '--OOOO----OOOO--XXOOOOOOOOOOOXO-OOXOXOO--XOXXOO---XOXX----XXXXX- X',
        answers: 'a6',
        move: 'a2b2a7b7g7b8',
      },
      {
        start: '--XXX-----XXO---XXXOOO--XXOOOO--XXXOXO--XXOXOO---OXOOX---XXXXXX- X',
        answers: 'f1',
        move: 'b1a2b2a7g7',
      },
      {
        start: '-XXXXXX---XXXXX--XXXXXXX--XXXXXX-OXXOXXXO-XXOXXX--OOOX---------- X',
        answers: 'e8',
        move: 'h2g7',
      },
      {
        start: '--OOX---O-OOOO--OOOOOO--OOOOOO--OOOOOO--OOOOO---O-XOOX----XXXX-- X',
        answers: 'b1',
        move: 'b7g7b8g8',
      },
      {
        start: '--XXXX----XXXX--OOOXXXO-OOOXXOO-OOOOXO--OOXOOOO---OOOO-----XXO-- X',
        answers: 'g8',
        move: 'b1g1g2b7',
      },
    ],
  },
];

import { afterEach, beforeEach, expect, test } from 'vitest';
import { guardDoubleTaps } from '../../src/ui/double-tap.ts';

/** The page is a row of controls, each 40 px wide. */
const at = (x) => document.body.children[Math.floor(x / 40)] ?? document.body;
const show = (html) => {
  document.body.innerHTML = html;
};
let now = 0;
let stop: AbortController;

beforeEach(() => {
  now = 0;
  stop = new AbortController();
  document.elementFromPoint = at;
  guardDoubleTaps(stop.signal);
});
afterEach(() => stop.abort());

/** Whether the event got through. */
function send(target, event) {
  Object.defineProperty(event, 'timeStamp', { value: now });
  return target.dispatchEvent(event);
}

const REAL = { bubbles: true, cancelable: true };

/** Whether a tap at `x` ends in a click. */
function tap(x, { after = 150, pointerType = 'touch', detail = 1, meanwhile = () => {} } = {}) {
  now += after;
  const pointer = (type) =>
    send(at(x), new PointerEvent(type, { ...REAL, clientX: x, pointerType, detail }));
  pointer('pointerdown');
  if (pointerType === 'mouse') pointer('mousedown');
  meanwhile();
  pointer('pointerup');
  return pointer('click');
}

const CHANGES = {
  'is replaced by its like': (button) => button.replaceWith(button.cloneNode(true)),
  'has new words': (button) => button.replaceChildren('Cancel'),
  'has a new name': (button) => button.setAttribute('aria-label', 'Dismiss'),
  'is about something else': () => document.querySelector('p').replaceChildren('game 2'),
  'declares a new meaning': (button) => button.setAttribute('data-meaning', '2'),
};

test.each(Object.keys(CHANGES))('a second tap is dropped if the control %s', (change) => {
  for (const pointerType of ['touch', 'pen', 'mouse']) {
    show('<button aria-describedby="game">Delete</button><p id="game">game 1</p>');
    expect(tap(20, { pointerType, after: 1000 })).toBe(true);
    CHANGES[change](at(20));
    expect(tap(22, { pointerType, detail: 2 }), pointerType).toBe(false);
  }
});

test('every quick tap counts on an unchanged control, and on its unchanged neighbour', () => {
  show('<button>Previous</button><button>Next</button>');
  expect([tap(35), tap(35), tap(35), tap(45), tap(45)]).not.toContain(false);
});

test('a second tap is dropped on a neighbour that has slid under the finger', () => {
  show('<button>f3</button><button>g3</button>');
  tap(35);
  document.body.append(at(35));
  expect([tap(35), tap(35)]).toEqual([false, false]);
});

test('a declared meaning outlasts a change of name', () => {
  show('<button data-meaning="paint" aria-label="a1, empty"></button>');
  tap(20);
  at(20).setAttribute('aria-label', 'a1, black');
  expect(tap(20)).toBe(true);
});

test('a change while the finger is down drops a second tap, but not a first', () => {
  show('<button>Add</button>');
  const meanwhile = () => at(20).append('!');
  expect(tap(20, { meanwhile })).toBe(true);
  tap(20, { after: 1000 });
  expect(tap(20, { meanwhile })).toBe(false);
});

test('a triple tap is one action, and a fourth tap, a pause or a move makes another', () => {
  show('<button>Add</button>');
  tap(20);
  show('<button>Cancel</button><button>Done</button>');
  expect([tap(20, { after: 400 }), tap(20, { after: 400 }), tap(20)]).toEqual([false, false, true]);
  show('<button>Add</button>');
  expect(tap(20, { after: 500 })).toBe(true);
  show('<button>Back</button><button>Show</button>');
  expect(tap(60)).toBe(true);
});

test('a mouse’s single clicks and the keyboard’s are never dropped', () => {
  show('<button>Add</button>');
  tap(20, { pointerType: 'mouse' });
  show('<button>Cancel</button>');
  expect(tap(20, { pointerType: 'mouse' })).toBe(true);
  show('<button>Done</button>');
  expect(tap(20, { pointerType: 'mouse', detail: 2 })).toBe(false);
  expect(send(at(20), new MouseEvent('click', REAL))).toBe(true);
});

test('Enter held down repeats only where it began', () => {
  show('<button>Start game</button><button>d3</button>');
  const enter = (x, repeat) =>
    send(at(x), new KeyboardEvent('keydown', { ...REAL, key: 'Enter', repeat }));
  expect([enter(20, false), enter(20, true), enter(60, true), enter(60, false)]).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

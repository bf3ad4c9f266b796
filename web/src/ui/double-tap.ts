/**
 * Keeps the second tap of a double tap from acting on what the first one brought under the finger.
 * A quick tap counts only on a control that was already there, and meant the same, at the last one.
 */

/** A tap is a second one if it comes this soon after the last, and this near in pixels. */
const PAUSE_MS = 500;
const REACH = 30;
/** A triple tap is one action too, but someone who taps on after that means it. */
const MOST_DROPPED = 2;

// not words
const CONTROLS = 'a, button, input, select, textarea, summary, label, [tabindex="0"]';

function controlOf(element: Element): Element {
  const control = element.closest(CONTROLS) ?? element;
  return (control instanceof HTMLLabelElement && control.control) || control;
}

/** What a control would do, as far as a player can tell. `data-meaning` overrides the guess. */
function meaningOf(control: Element): string {
  if (!control.matches(CONTROLS)) return '';
  const read = (name: string) => control.getAttribute(name);
  const subject = document.getElementById(read('aria-describedby') ?? '');
  const words = control.matches('a, button') ? [control.textContent, subject?.textContent] : [];
  return (
    read('data-meaning') ?? [...words, ...['aria-label', 'aria-expanded', 'href'].map(read)].join()
  );
}

/** The controls at a point and around it, each with its meaning. */
function survey({ clientX, clientY }: MouseEvent, offsets: number[]) {
  const found = offsets.flatMap((x) =>
    offsets.flatMap((y) => document.elementFromPoint(clientX + x, clientY + y) ?? []),
  );
  return new Map(found.map(controlOf).map((control) => [control, meaningOf(control)]));
}

const distance = (a: MouseEvent, b: MouseEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function guardDoubleTaps(signal?: AbortSignal) {
  /** What lay around the last tap that counted. */
  let seen = new Map<Element, string>();
  /** What the present tap must find again, if it is a second one. */
  let expected: typeof seen | undefined;
  let counted: MouseEvent | undefined;
  let isStray = false;
  let dropped = 0;
  let isMouse = true;
  let lifted: PointerEvent | undefined;
  let enteredOn: EventTarget | null = null;

  // Every event of a tap is judged, since the page can change while the finger is down.
  function judge(event: Event) {
    if (expected && event.target instanceof Element) {
      const control = controlOf(event.target);
      isStray ||= expected.get(control) !== meaningOf(control);
    }
    if (isStray) swallow(event);
  }

  /** A neighbour that has slid under the finger, as in a list that centres itself, is new there. */
  function forgetArrival(tap: MouseEvent) {
    const [tapped] = seen.keys();
    const [there] = survey(tap, [0]).keys();
    if (there && there !== tapped) expected?.delete(there);
  }

  function begin(event: MouseEvent, isSoon: boolean, offsets: number[]) {
    const isSecond = isSoon && !!lifted && distance(event, lifted) < REACH;
    dropped = isStray ? dropped + 1 : 0;
    [expected, isStray] = [isSecond && dropped < MOST_DROPPED ? seen : undefined, false];
    if (expected && counted) forgetArrival(counted);
    judge(event);
    if (!isStray) [seen, counted] = [survey(event, offsets), event];
  }

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true, signal });

  on('pointerdown', (event) => {
    isMouse = event.pointerType === 'mouse';
    const isSoon = !!lifted && event.timeStamp - lifted.timeStamp < PAUSE_MS;
    if (!isMouse) begin(event, isSoon, [0, -REACH * 0.7, REACH * 0.7]);
  });
  // The system counts a mouse's clicks, at the speed that its user has chosen.
  on('mousedown', (event) => (isMouse ? begin(event, event.detail > 1, [0]) : judge(event)));
  on('pointerup', (event) => {
    lifted = event;
    judge(event);
  });
  on('touchend', judge);
  // A click made with the keyboard has no count.
  on('click', (event) => event.detail > 0 && judge(event));
  // Likewise, Enter held down must not press whatever the focus has moved to.
  on('keydown', (event) => {
    if (event.key !== 'Enter') return;
    if (!event.repeat) enteredOn = event.target;
    else if (event.target !== enteredOn) swallow(event);
  });
}

function swallow(event: Event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

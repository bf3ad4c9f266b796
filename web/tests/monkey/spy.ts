/** Runs in each tab before the page does, and gives the monkey its eyes as `window.spy`. */
export function installSpy() {
  const CONTROL =
    'button, a[href], input, select, textarea, summary, label, [role="slider"], [role="tab"]';

  const nameOf = (element) =>
    (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent)
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 40);

  function describe(element) {
    const control = element?.closest(CONTROL);
    const dialog = document.querySelector(':modal');
    return {
      name: control ? nameOf(control) : '',
      within: dialog ? nameOf(dialog.querySelector('h1, h2') ?? dialog) : '',
    };
  }

  /** The guide and downloads are not the page. */
  const leavesThePage = (element) => element?.closest('a[href]:not([href^="#"])');

  /** Controls in groups, so that sixty moves in a list are no likelier than one button. */
  function groups() {
    const scope = document.querySelector(':modal') ?? document;
    const usable = [...scope.querySelectorAll(CONTROL)].filter(
      (it) => it.checkVisibility() && !it.disabled && !it.labels?.length && !leavesThePage(it),
    );
    const kindOf = (it) => {
      if (/^[a-h][1-8], /.test(nameOf(it))) return /legal/.test(nameOf(it)) ? 'legal' : 'square';
      if (it.matches('dialog .primary')) return 'primary';
      if (/^(Bin|Restore)/.test(nameOf(it))) return 'bin';
      if (it.matches('label')) return `field ${it.control?.name}`;
      return it.matches('li a, [aria-label="Moves"] *') ? 'item' : nameOf(it).replace(/\d+/g, '');
    };
    return Map.groupBy(usable, kindOf);
  }

  const WEIGHTS = {
    legal: 7,
    primary: 6,
    Delete: 5,
    Continue: 3,
    bin: 4,
    item: 2,
    Menu: 2,
    Games: 2,
  };
  const among = (items, chance) => items[Math.floor(chance * items.length)];

  let state = 1;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };

  let changes = 0;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(document, everything);

  // A tap that the page lets through to a control gets as far as the window.
  const pressed = [];
  addEventListener('click', (event) => {
    const control = event.composedPath().find((it) => it.matches?.(CONTROL));
    if (control && event.detail > 0 && !event.defaultPrevented)
      pressed.push({ control: control.control ?? control, name: nameOf(control) });
  });

  let hasHadFocus = false;
  addEventListener('focusin', () => {
    hasHadFocus = true;
  });

  window.spy = {
    seed(chance) {
      state = 1 + Math.floor(chance * 2_000_000_000);
      pressed.length = 0;
    },
    changes: () => changes,
    movesInPlay: () =>
      [...document.querySelectorAll('main[aria-label="Play"] [aria-label="Moves"] li button')]
        .map(({ textContent }) => textContent.match(/[a-h][1-8]/))
        .join(''),
    focused: () => ({
      ...describe(document.activeElement),
      leaves: !!leavesThePage(document.activeElement),
    }),
    /** A page that has just loaded has its focus where the browser puts it. */
    hasLostFocus: () => hasHadFocus && document.activeElement === document.body,
    /** The names of the different controls that this step's taps have pressed. */
    pressed: () => [...new Map(pressed.map(({ control, name }) => [control, name])).values()],
    /** What a tap here would meet, or null if it would leave the page. */
    at(x, y) {
      const element = document.elementFromPoint(x, y);
      return leavesThePage(element) ? null : { x, y, ...describe(element) };
    },
    /** Scrolls to a control, chosen by two numbers from 0 to 1. */
    aim([kind, member]) {
      const bag = [...groups()].flatMap(([name, group]) => Array(WEIGHTS[name] ?? 1).fill(group));
      const control = among(among(bag, kind), member);
      control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return this.at(x + width / 2, y + height / 2);
    },
  };
}

import { vi } from 'vitest';

/** A tab's history. As in a browser, going back and `hashchange` wait: here, for `settled`. */
export function stubHistory(entries, index = entries.length - 1) {
  const events = new EventTarget();
  const tasks = [];
  const here = () => entries[index];

  function arrive(from) {
    const isNew = here().hash !== from;
    events.dispatchEvent(new Event('popstate'));
    if (isNew) tasks.push(() => events.dispatchEvent(new Event('hashchange')));
  }
  function write(step, state, hash = here().hash) {
    index += step;
    entries.splice(index, step ? entries.length : 1, { hash, state });
  }
  const navigate = (step) => (hash) => {
    const from = here().hash;
    write(step, null, hash);
    arrive(from);
  };

  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('dispatchEvent', events.dispatchEvent.bind(events));
  vi.stubGlobal('location', {
    get hash() {
      return here().hash;
    },
    assign: navigate(1),
    replace: navigate(0),
  });
  vi.stubGlobal('history', {
    get length() {
      return entries.length;
    },
    get state() {
      return here().state;
    },
    pushState: (state, _title, hash) => write(1, state, hash),
    replaceState: (state, _title, hash) => write(0, state, hash),
    go: (steps) =>
      tasks.push(() => {
        const from = here().hash;
        index += steps;
        arrive(from);
      }),
  });

  /** Runs what is due, and gives the addresses up to the present one. */
  return async function settled() {
    await Promise.resolve();
    while (tasks.length > 0) await tasks.shift()();
    return entries.slice(0, index + 1).map(({ hash }) => hash);
  };
}

/** Benchmarks print what they measure. They never fail on a time. */

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const spread = (times) =>
  [
    ['median', 0.5],
    ['95%', 0.95],
    ['worst', 1],
  ]
    .map(([name, share]) => `${name} ${percentile(times, share).toFixed(0)} ms`)
    .join(', ');

/** Each finished job of this name: when it ended, how long it took and the engine's memory. */
export const jobs = (page, name) =>
  page.evaluate(
    (wanted) =>
      performance.getEntriesByName(wanted).map(({ startTime, duration, detail }) => ({
        endedAt: startTime + duration,
        duration,
        megabytes: detail.memoryBytes / 2 ** 20,
      })),
    name,
  );

/** Starts noting main-thread tasks over 50 ms, and returns the function that reports them. */
export async function watchLongTasks(page) {
  const found = await page.evaluateHandle(() => {
    const durations = [];
    new PerformanceObserver((list) =>
      durations.push(
        ...list
          .getEntries()
          .map((task) => `${task.duration} ms at ${(task.startTime / 1000).toFixed(1)} s`),
      ),
    ).observe({ type: 'longtask' });
    return durations;
  });
  return async () => {
    const durations = await found.jsonValue();
    return `${durations.length} tasks over 50 ms${durations.length ? ` (${durations.join(', ')})` : ''}`;
  };
}

/**
 * Starts noting the longest that a 4 ms timer has to wait, since browsers time only the tasks over
 * 50 ms. The wait may span several tasks, so no task was longer.
 */
export async function watchLongestPause(page) {
  const stop = await page.evaluateHandle(() => {
    let [last, longest] = [performance.now(), 0];
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 4);
    return async () => {
      // Lets the frame that shows the result count too.
      await new Promise((resolve) => setTimeout(resolve, 100));
      clearInterval(timer);
      return longest;
    };
  });
  return () => stop.evaluate((finish) => finish());
}

/** Both, in words. */
export async function watchPauses(page) {
  const [longTasks, longest] = [await watchLongTasks(page), await watchLongestPause(page)];
  return async () => `longest pause ${(await longest()).toFixed(0)} ms; ${await longTasks()}`;
}

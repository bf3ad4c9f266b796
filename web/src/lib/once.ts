/** Remembers a success, and forgets a failure so that the next call tries again. */
export function once<Value>(load: () => Promise<Value>) {
  let pending: Promise<Value> | undefined;
  const forget = () => {
    pending = undefined;
  };
  const get = () => {
    pending ??= load().catch((error: unknown) => {
      forget();
      throw error;
    });
    return pending;
  };
  return { get, forget };
}

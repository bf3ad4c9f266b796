export interface Device {
  hardwareConcurrency: number;
  /** In gigabytes. Only Chromium tells. */
  deviceMemory?: number;
}

/** Where a browser does not say, a modest phone's. */
const ASSUMED_GIGABYTES = 3;
const MOST_WORKERS = 6;

/** One core is left for the page, and each engine needs about 45 MB: one a gigabyte is safe. */
export function poolSize({ hardwareConcurrency, deviceMemory = ASSUMED_GIGABYTES }: Device) {
  return Math.max(1, Math.floor(Math.min(hardwareConcurrency - 1, deviceMemory, MOST_WORKERS)));
}

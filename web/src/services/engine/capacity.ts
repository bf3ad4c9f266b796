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

/** A module that only declares a function type with a 128-bit parameter. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

export const hasSimd = () => WebAssembly.validate(SIMD_PROBE);

import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import PROGRAMS from './programs.json' with { type: 'json' };

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The program that an environment variable names, or else the first of its usual names that is
 * installed. A name with a slash is a path from the repository's root. `xtask` reads the same list.
 */
export function findProgram(variable: keyof typeof PROGRAMS) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = PROGRAMS[variable].flatMap((name) =>
    (name.includes('/') ? [ROOT] : folders).map((folder) => resolve(folder, name)),
  );
  return process.env[variable] || places.find((file) => existsSync(file));
}

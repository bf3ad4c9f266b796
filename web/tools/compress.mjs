// Puts a brotli copy beside the built assets, for `outflank serve` and hosts that look for one.
// Their names change with their content, so a copy never goes stale.

import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const ASSETS = new URL('../dist/assets/', import.meta.url);

async function compress(name) {
  const bytes = await readFile(new URL(name, ASSETS));
  const packed = await promisify(brotliCompress)(bytes);
  if (packed.length < bytes.length * 0.9) await writeFile(new URL(`${name}.br`, ASSETS), packed);
}

const names = await readdir(ASSETS);
await Promise.all(names.filter((name) => /\.(css|js|txt|wasm)$/.test(name)).map(compress));

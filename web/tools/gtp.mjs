#!/usr/bin/env node
// Runs the page's engine, built with GTP, under Node, so that the browser's real strength can be measured.

import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const USAGE = `Usage: node web/tools/gtp.mjs [--level N] [--move-time MS] [--seed N] [--no-book]
       node web/tools/gtp.mjs --bench [--json]

The options are those of \`outflank gtp\` and \`outflank bench\`.`;

const MODULE = '../src/wasm/gtp/outflank_bg.wasm';
const LARGEST = 2 ** 32 - 1;

const locate = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(locate(path));

function readOptions() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values } = parseArgs({
    options: {
      level: text,
      'move-time': text,
      seed: text,
      'no-book': flag,
      bench: flag,
      json: flag,
      help: flag,
    },
  });
  const whole = (name, least, most) => {
    const given = values[name];
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && least <= Number(given) && Number(given) <= most)
      return BigInt(given);
    throw new Error(`--${name} takes a whole number from ${least} to ${most}`);
  };
  return {
    ...values,
    level: Number(whole('level', 1, 10) ?? 10),
    moveTime: Number(whole('move-time', 1, LARGEST) ?? 0) || undefined,
    seed: whole('seed', 0, 2n ** 64n - 1n) ?? BigInt(randomInt(LARGEST)),
  };
}

async function loadEngine() {
  if (!existsSync(locate(MODULE)))
    throw new Error('the engine is not built: run `cargo xtask wasm`');
  const bindings = await import(locate('../src/wasm/gtp/outflank.js'));
  bindings.initSync({ module: read(MODULE) });
  return bindings;
}

function bench(player, json) {
  const start = performance.now();
  const nodes = player.bench();
  const seconds = (performance.now() - start) / 1000;
  const speed = Math.floor(nodes / seconds);
  console.log(
    json
      ? JSON.stringify({ nodes, seconds, nodes_per_second: speed })
      : `Signature  ${nodes} nodes\nTime       ${seconds.toFixed(3)} s\nSpeed      ${speed} nodes/s`,
  );
}

async function converse(player) {
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(player.reply(line.trim()) ?? '');
    if (player.hasQuit()) break;
  }
  process.stdin.destroy();
}

function fail(status, message) {
  console.error(`error: ${message}`);
  process.exit(status);
}

async function main(options) {
  if (options.help) return console.log(USAGE);
  const { Gtp } = await loadEngine();
  const book = options['no-book'] ? undefined : read('../../data/book.bin');
  const player = new Gtp(
    read('../../data/model.bin'),
    book,
    options.level,
    options.moveTime,
    options.seed,
  );
  return options.bench ? bench(player, options.json) : converse(player);
}

process.stdout.on('error', (error) =>
  error.code === 'EPIPE' ? process.exit(0) : fail(1, error.message),
);
try {
  main(readOptions()).catch((error) => fail(1, error.message));
} catch (error) {
  fail(2, `${error.message}\n\n${USAGE}`);
}

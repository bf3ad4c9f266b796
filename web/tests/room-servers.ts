/** Real room servers and a real store, which a test may kill and start again. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base } from './friends.ts';
import { findProgram } from './programs.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

class Program {
  #child;

  /** It is ready once it has printed a line that matches. */
  constructor(path, args, ready) {
    Object.assign(this, { path, args, ready });
  }

  async start() {
    this.#child = spawn(this.path, this.args, { stdio: ['ignore', 'pipe', 'ignore'] });
    for await (const line of createInterface(this.#child.stdout)) {
      if (!this.ready.test(line)) continue;
      this.#child.stdout.resume();
      return this;
    }
    throw new Error(`${this.path} ${this.args.join(' ')} did not start`);
  }

  async kill() {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  servers: async ({}, use) => {
    const binary = process.env.OUTFLANK_BIN;
    test.skip(!binary, 'rooms need the binary, in OUTFLANK_BIN');
    const folder = mkdtempSync(join(tmpdir(), 'outflank-rooms-'));
    const programs = [];
    const run = (...how) => {
      programs.push(new Program(...how));
      return programs.at(-1).start();
    };
    await use({
      file: (name) => join(folder, name),
      async outflank(rooms = join(folder, 'rooms.sqlite')) {
        const port = await freePort();
        const args = ['serve', '--no-open', '--port', port, '--rooms', rooms];
        return Object.assign(await run(binary, args, /http/), { url: `http://127.0.0.1:${port}/` });
      },
      async redis() {
        const path = findProgram('REDIS');
        test.skip(!path, 'neither Valkey nor Redis is installed');
        const port = await freePort();
        const durable = ['--dir', folder, '--appendonly', 'yes', '--appendfsync', 'always'];
        const store = await run(
          path,
          ['--port', port, '--bind', '127.0.0.1', ...durable],
          /Ready to accept/,
        );
        return Object.assign(store, { url: `redis://127.0.0.1:${port}` });
      },
    });
    for (const program of programs) await program.kill();
    rmSync(folder, { recursive: true });
  },
});

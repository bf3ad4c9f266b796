import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves a folder under a sub-path, as a plain static host would. `first` may answer instead. */
export async function serveFolder(folder, path = '/', first = (_, __, next) => next()) {
  const files = sirv(folder, { dev: true, brotli: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    first(request, response, () => files(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${path}`, stop };
}

async function serveWithBinary(binary) {
  const child = spawn(binary, ['serve', '--port', '0', '--no-open', '--no-rooms'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await ended;
  };
  for await (const line of createInterface(child.stdout)) {
    return { url: line.match(/http\S+/)[0], stop };
  }
  throw new Error(`${binary} printed no address`);
}

/** Serves the page on a free port: from the binary in `OUTFLANK_BIN`, or else from `dist`. */
export function servePage() {
  const binary = process.env.OUTFLANK_BIN;
  return binary ? serveWithBinary(binary) : serveFolder(DIST);
}

/** Playwright's global set-up. Its workers read the address from the environment. */
export default async function startServer() {
  const { url, stop } = await servePage();
  process.env.OUTFLANK_URL = url;
  return stop;
}

/** Starts the system's WebKit or Firefox, with an empty profile, under its WebDriver server. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from '../programs.ts';

function needed(variable) {
  const program = findProgram(variable);
  test.skip(!program, `${variable} is not installed: see docs/development.md`);
  return program;
}

async function drive(program, environment, capabilities, use) {
  const port = await findFreePort('127.0.0.1');
  const server = spawn(program, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, ...environment },
    stdio: 'ignore',
  });
  let driver: WebDriver | undefined;
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const executor = new Executor(new HttpClient(address));
    driver = await WebDriver.createSession(executor, new Capabilities(capabilities));
    await use(driver, server.pid);
  } finally {
    await Promise.allSettled([driver?.quit()]);
    server.kill();
  }
}

/** Keeps WebKit off the desktop, the graphics card and the message bus, where there are any. */
const NO_DESKTOP = {
  GDK_BACKEND: 'x11',
  LIBGL_ALWAYS_SOFTWARE: '1',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
};

async function webkit(environment, use) {
  const program = needed('WEBKIT_DRIVER');
  // WebKit has no headless mode. Xvfb prints the number of the display once it is ready.
  const screen = spawn(needed('XVFB'), ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [number] = await once(screen.stdout, 'data');
    const display = `:${Number(number)}`;
    await drive(program, { ...NO_DESKTOP, DISPLAY: display, ...environment }, {}, use);
  } finally {
    screen.kill();
  }
}

function firefox(environment, use) {
  const options = {
    binary: needed('FIREFOX'),
    args: ['-headless'],
    // The page is served by number, and Firefox's own services are not wanted.
    prefs: { 'network.dns.disabled': true, 'network.connectivity-service.enabled': false },
  };
  return drive(needed('GECKODRIVER'), environment, { 'moz:firefoxOptions': options }, use);
}

/** By Playwright project. Each calls `use` with a driver and its process id, then ends both. */
export const BROWSERS = { webkit, firefox };

import { defineConfig } from '@playwright/test';
import { findProgram } from './tests/programs.ts';

export default defineConfig({
  globalSetup: './tests/server.ts',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.OUTFLANK_URL,
    // Tests of offline play and of motion turn these back on.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    // With no path, Playwright uses a browser of its own.
    launchOptions: { executablePath: findProgram('CHROMIUM'), args: ['--disable-gpu'] },
  },
  projects: [
    { name: 'tests', testDir: 'tests', testIgnore: 'elsewhere/**' },
    // Playwright only runs these: the system's browsers are driven through WebDriver.
    { name: 'webkit', testDir: 'tests/elsewhere', timeout: 300_000 },
    { name: 'firefox', testDir: 'tests/elsewhere', timeout: 300_000, testIgnore: 'webkit.spec.ts' },
    {
      name: 'benchmarks',
      testDir: 'benchmarks',
      timeout: 900_000,
      use: { reducedMotion: 'no-preference' },
    },
  ],
});

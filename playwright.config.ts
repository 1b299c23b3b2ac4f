import { defineConfig } from '@playwright/test';
import { launchWith } from './e2e/support/chromium';
import { SETTINGS } from './e2e/support/settings';

const port = process.env.E2E_PORT ?? '3100';

export default defineConfig({
  testDir: 'e2e',
  // Games run in real time, and the watchdog is part of what is tested, so a test gets a core.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    // The offline tests allow them. Elsewhere they would hide requests and take time.
    serviceWorkers: 'block',
    launchOptions: launchWith(),
  },
  webServer: {
    command: 'node scripts/start.mjs',
    url: `http://127.0.0.1:${port}/en`,
    env: { ...SETTINGS, PORT: port, DATA_DIR: `test-results/data-${process.pid}` },
    timeout: 300_000,
  },
});

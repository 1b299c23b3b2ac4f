import { defineConfig } from '@playwright/test';
import site from '../../playwright.config';

/** These journeys build a copy of the project, which takes too long for `npm test`. */
export default defineConfig({
  ...site,
  testDir: '.',
  testMatch: '*.journey.ts',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  webServer: undefined,
  outputDir: '../../test-results/authoring',
});

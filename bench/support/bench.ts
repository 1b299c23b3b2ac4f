import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { launchWith } from '@/e2e/support/chromium';
import { startInstance } from '@/e2e/support/instance';

export interface Bench {
  browser: Browser;
  /** The address of the site. */
  site: string;
  /** A page with an empty cache and storage. Closing it closes them too. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** The same, in a profile that allows third-party storage, which the framed peers need. */
  newProfilePage(): Promise<Page>;
  close(): Promise<void>;
}

/** Keeps the browser on this machine, whatever a peer's defaults are. */
export const LOOPBACK_ONLY =
  '--host-resolver-rules=MAP *localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

const viewport = { width: 1440, height: 900 };

/** tsx wraps each named function in this helper, those that are sent to a page too. */
export const NAME_HELPER = 'globalThis.__name = (value) => value';

export async function openBench(): Promise<Bench> {
  const { url: site, kill } = await startInstance();
  const scratch = mkdtempSync(join(tmpdir(), 'boucle-bench-'));
  const launch = launchWith(LOOPBACK_ONLY);
  const browser = await chromium.launch(launch);
  return {
    browser,
    site,
    async newPage(options) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block', ...options });
      await page.addInitScript(NAME_HELPER);
      return page;
    },
    async newProfilePage() {
      const profile = mkdtempSync(join(scratch, 'profile-'));
      mkdirSync(join(profile, 'Default'));
      writeFileSync(join(profile, 'Default/Preferences'), '{"profile":{"cookie_controls_mode":0}}');
      const context = await chromium.launchPersistentContext(profile, { ...launch, viewport });
      await context.addInitScript(NAME_HELPER);
      return Object.assign(context.pages()[0], { close: () => context.close() });
    },
    async close() {
      await browser.close();
      await kill();
      rmSync(scratch, { recursive: true });
    },
  };
}

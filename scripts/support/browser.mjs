import { existsSync } from 'node:fs';
import { onPath } from './on-path.mjs';
import { PLAYWRIGHT, succeeds } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

async function fromPlaywright() {
  const { chromium } = await import('@playwright/test');
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    succeeds('node', [PLAYWRIGHT, 'install', '--no-shell', 'chromium'], { timeout: 240_000 });
  }
  return existsSync(path) ? path : undefined;
}

function fromDebian() {
  if (process.getuid?.() !== 0) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  succeeds('apt-get', ['update', '-qq']);
  succeeds('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
  return onPath(NAMES);
}

/** Finds or installs Chromium, and leaves its path in `CHROMIUM_PATH`. */
export async function provideBrowser() {
  const path =
    process.env.CHROMIUM_PATH || onPath(NAMES) || (await fromPlaywright()) || fromDebian();
  if (!path || !existsSync(path)) {
    const cause = path ? `CHROMIUM_PATH names ${path}, which does not exist` : 'No browser found';
    console.error(
      `${cause}. Install Chromium or Chrome, and set CHROMIUM_PATH if it is not on PATH.`,
    );
    process.exit(1);
  }
  process.env.CHROMIUM_PATH = path;
}

// Ten minutes of play under edited code, then 500 edits. What matters is that the figures level off.

import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { fastForward } from '@/e2e/support/fast-forward';
import type { Bench } from '../support/bench';
import type { Row, Suite } from '../support/rows';

const EDITS = [100, 300, 500];

/** The page's own heap, and all that the browser's pages, frames and workers hold between them. */
async function sample(bench: Bench, page: Page, when: string): Promise<Row[]> {
  const tab = await page.context().newCDPSession(page);
  await tab.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tab.send('Runtime.getHeapUsage');
  const browser = await bench.browser.newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  const residentKb = sizes.split('\n').reduce((sum, line) => sum + Number(line), 0);
  return [
    { measure: `${when}: the page's heap`, value: usedSize / 1e6, unit: 'MB' },
    { measure: `${when}: resident, workers included`, value: residentKb / 1e3, unit: 'MB' },
  ];
}

const memory: Suite = async (bench) => {
  const page = await bench.newPage();
  await page.goto(`${bench.site}/en/lessons/lunar-lander`, { waitUntil: 'networkidle' });
  const rows = await sample(bench, page, 'on opening');

  // With no gravity, the flight never ends.
  await page.getByRole('slider', { name: 'Gravity' }).fill('0');
  await page.locator('[data-snippet="lander/wind"] pre').first().click();
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.type('\nconst pace = 0');
  await page.waitForSelector('[data-code="edited"]');
  await page.waitForTimeout(5000);
  rows.push(...(await sample(bench, page, 'after one edit')));

  await fastForward(page, 6000);
  rows.push(...(await sample(bench, page, 'after ten minutes of play')));

  await page.locator('.cm-content').press('Control+End');
  for (let edit = 1; edit <= EDITS.at(-1)!; edit++) {
    await page.keyboard.press('Shift+Home');
    await page.keyboard.insertText(`const pace = ${edit}`);
    await page.waitForTimeout(50);
    if (EDITS.includes(edit)) rows.push(...(await sample(bench, page, `after ${edit} edits`)));
  }
  await page.close();
  return rows;
};

export default memory;

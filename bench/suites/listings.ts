// Editing in every lesson, with a short and a long listing, on a slow processor and in Firefox.

import type { Page } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { FIREFOX, pasteIntoFocus } from '@/e2e/support/firefox';
import { readText } from '@/lib/content/files';
import { lessonSlugs, readLesson } from '@/lib/content/lessons';
import { readProject } from '@/lib/content/project';
import { mainEntry } from '@/lib/editing/listing';
import { entryOver } from '@/lib/workshop/files';
import type { Bench } from '../support/bench';
import { padded } from '../support/editors';
import { timeKeystrokes } from '../support/keystrokes';
import { createProbeScript } from '../support/probe';
import type { Row, Suite } from '../support/rows';

const EDITS = 15;
const LENGTHS = [10, 1000];
/** Long enough for the type hints to load, as they have when someone has been typing a while. */
const SETTLE_MS = 3000;

/** The main stage's listing that is nearest to ten lines long. */
function shortListing(slug: string): { id: string; text: string } {
  const project = readProject(readLesson(slug, 'en').game);
  const { listings, regions, game } = project;
  const isMain = (id: string) =>
    [undefined, mainEntry(game)].includes(entryOver(regions[id].file, project));
  const shown = readText(`content/${slug}/en.mdx`);
  const distance = ({ text }: { text: string }) => Math.abs(text.split('\n').length - 9);
  return Object.entries(listings)
    .filter(([id, { variant }]) => !variant && shown.includes(`<Snippet id="${id}" />`))
    .filter(([id]) => isMain(id))
    .map(([id, { text }]) => ({ id, text }))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Uses only what Playwright's pages and Puppeteer's have in common. */
async function timeLesson(page: Page, site: string, slug: string, browser: string): Promise<Row[]> {
  const { id, text } = shortListing(slug);
  const listing = `[data-snippet="${id}"]`;
  await page.goto(`${site}/en/lessons/${slug}`);
  await page.waitForSelector('[data-game] [data-hud][data-value]');
  await page.focus('[data-game]');
  if (await page.$('[data-game][data-status="running"]')) await page.keyboard.press('p');
  await page.click(`${listing} pre`);
  await page.waitForSelector(`${listing} .cm-content:focus`);

  const rows: Row[] = [];
  for (const lines of LENGTHS) {
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    const code = `${padded(text, lines - 1)}\nexport const typed = 9`;
    await page.evaluate(pasteIntoFocus, code);
    await page.waitForSelector('[data-code="edited"]');
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const measure = `${id}, ${code.split('\n').length} lines, ${browser}`;
    rows.push({ measure, value: (await timeKeystrokes(page, EDITS)).picture, unit: 'ms' });
  }
  await page.close();
  return rows;
}

async function inChromium(bench: Bench, slug: string, rate: number): Promise<Row[]> {
  const page = await bench.newPage();
  await page.addInitScript(createProbeScript());
  const session = await page.context().newCDPSession(page);
  // This slows the page's own thread. Chromium cannot slow a worker.
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return timeLesson(page, bench.site, slug, rate > 1 ? `page ${rate} times slower` : 'Chromium');
}

async function inFirefox(bench: Bench, slug: string): Promise<Row[]> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.evaluateOnNewDocument(createProbeScript());
  const rows = timeLesson(page as unknown as Page, bench.site, slug, 'Firefox');
  return rows.finally(() => browser.close());
}

const listings: Suite = async (bench) => {
  if (!FIREFOX) console.warn('Firefox was not found, so it is not timed. Set FIREFOX_PATH.');
  const rows: Row[] = [];
  for (const slug of lessonSlugs()) {
    for (const rate of [1, 4]) rows.push(...(await inChromium(bench, slug, rate)));
    if (FIREFOX) rows.push(...(await inFirefox(bench, slug)));
  }
  return rows;
};

export default listings;

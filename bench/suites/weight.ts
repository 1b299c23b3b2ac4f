import type { Page } from '@playwright/test';
import { lessonSlugs } from '@/lib/content/lessons';
import type { Bench } from '../support/bench';
import { gzipKb, watchDownloads, type Download } from '../support/downloads';
import { gameOf, peers, type Editor } from '../support/editors';
import { weighEmptyPage } from '../support/empty-next';
import type { Row, Suite } from '../support/rows';

const ALLOWANCE_KB: Record<string, number | undefined> = { tornado: 70 };
const USUAL_ALLOWANCE_KB = 45;
const EDITING_KB = 300;
const unit = 'kB gzip';
/** The worker and its files by their names, and the editor's extensions by their classes. */
const TYPE_HINTS =
  /\/generated\/\w+-optional-type-hints|cm-completionLabel|cm-lintRange-active|data-advice/;

/** Gives a function that says how many kB of script have come since it was last called. */
function watchScripts(page: Page): () => Promise<{ scripts: number; hints: number }> {
  const downloaded = watchDownloads(page, /^http.*(\.js|type-hints.*)$/);
  const isHint = ({ url, body }: Download) => TYPE_HINTS.test(url) || TYPE_HINTS.test(`${body}`);
  return async () => {
    await page.waitForTimeout(1000);
    const files = await downloaded();
    return {
      scripts: gzipKb(files.filter((file) => !isHint(file))),
      hints: gzipKb(files.filter(isHint)),
    };
  };
}

async function weigh(bench: Bench, slug: string, emptyKb: number): Promise<Row[]> {
  const page = await bench.newPage();
  const loadedSince = watchScripts(page);
  const sources = watchDownloads(page, /-files\.json$/);
  await page.goto(`${bench.site}/en/lessons/${slug}`, { waitUntil: 'networkidle' });
  await page.locator('[data-game]').first().press('Enter');
  const reading = await loadedSince();

  await page.locator('[data-snippet] pre').first().click();
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.type(' ');
  await page.waitForSelector('[data-code="edited"]');
  await page.keyboard.insertText('\nexport const unused: string = 0;');
  await page.waitForSelector('[data-advice]');
  const editing = await loadedSince();
  const sourcesKb = gzipKb(await sources());
  await page.close();

  const atMost = emptyKb + (ALLOWANCE_KB[slug] ?? USUAL_ALLOWANCE_KB);
  return [
    {
      measure: `${slug}: to read and play`,
      value: reading.scripts + reading.hints,
      unit,
      baseline: { name: 'empty Next page', value: emptyKb },
      target: { atMost },
    },
    {
      measure: `${slug}: more, to edit`,
      value: editing.scripts,
      unit,
      target: { atMost: EDITING_KB },
    },
    { measure: `${slug}: the game's sources, to edit`, value: sourcesKb, unit },
    { measure: `${slug}: type hints, after the first edit`, value: editing.hints, unit },
  ];
}

/** All that a peer loads to edit and run, over a page that has React if the peer needs it. */
async function weighPeer(bench: Bench, { name, url, close }: Editor): Promise<Row> {
  const page = await bench.newProfilePage();
  await page.goto(url, { waitUntil: 'networkidle' });
  const loadedSince = watchScripts(page);
  await page.evaluate(`openEditor(${JSON.stringify(gameOf(120))})`);
  await page.waitForTimeout(3000);
  const { scripts, hints } = await loadedSince();
  await page.close();
  close();
  return { measure: `${name}: to edit`, value: scripts + hints, unit };
}

const weight: Suite = async (bench) => {
  const emptyKb = weighEmptyPage();
  const rows: Row[] = [];
  for (const slug of lessonSlugs()) rows.push(...(await weigh(bench, slug, emptyKb)));
  for (const peer of await peers(bench)) rows.push(await weighPeer(bench, peer));
  return rows;
};

export default weight;

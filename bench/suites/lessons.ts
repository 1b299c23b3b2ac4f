// Builds a copy of the site with 100 lessons, then with 1,001. BENCH_LESSONS=20,100 is quicker.

import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { startInstance } from '@/e2e/support/instance';
import type { Bench } from '../support/bench';
import { gzipKb, watchDownloads } from '../support/downloads';
import { copyWithLessons, generatedSlug, timeBuild } from '../support/many-lessons';
import { median, type Row, type Suite } from '../support/rows';
import { QUERIES, timeSearch } from '../support/searching';

const SEARCH_MS = 50;
/** The bundler numbers its modules, and a larger site has longer numbers. */
const NUMBERING_SHARE = 0.01;
/** With more cards than fit on its first page, only the list of topics can grow. */
const CATALOGUE_GROWTH = 1.05;
const unit = 'kB gzip';

/** Gives a function that says how much of what `wanted` matches has come since its last call. */
function meter(page: Page, wanted: RegExp): () => Promise<number> {
  const downloaded = watchDownloads(page, wanted);
  return () => downloaded().then(gzipKb);
}

async function weighScripts(bench: Bench, url: string): Promise<number> {
  const page = await bench.newPage();
  const loaded = meter(page, /^http.*\.js$/);
  await page.goto(url, { waitUntil: 'networkidle' });
  const size = await loaded();
  await page.close();
  return size;
}

async function browseHome(bench: Bench, site: string) {
  const page = await bench.newPage();
  const loaded = meter(page, /\/en$|\.(js|json|css)$/);
  await page.goto(`${site}/en`, { waitUntil: 'networkidle' });
  const catalogue = await loaded();
  const elements = await page.locator('*').count();

  await page.getByLabel('Difficulty', { exact: true }).selectOption('3');
  await page.getByText(/^[\d,]+ of [\d,]+$/).waitFor();
  const filter = await loaded();

  const lexicon = page.waitForResponse(/terms\.json$/);
  await page.keyboard.press('Control+k');
  await (await lexicon).finished();
  const opening = await loaded();
  const times: number[] = [];
  const sizes: number[] = [];
  for (const query of QUERIES) {
    times.push(await timeSearch(page, query));
    sizes.push(await loaded());
  }
  const again: number[] = [];
  for (const query of QUERIES) again.push(await timeSearch(page, query));
  await page.close();
  const search = {
    opening,
    againMs: Math.max(...again),
    size: median(sizes),
    ms: median(times),
    worstMs: Math.max(...times),
  };
  return { catalogue, elements, filter, search };
}

async function measure(bench: Bench, count: number) {
  const root = copyWithLessons(count);
  try {
    const build = timeBuild(root);
    const { url: site, kill } = await startInstance({}, root);
    try {
      const snake = await weighScripts(bench, `${site}/en/lessons/snake`);
      const generated = await weighScripts(bench, `${site}/en/lessons/${generatedSlug(1)}`);
      return { count, ...build, snake, generated, ...(await browseHome(bench, site)) };
    } finally {
      await kill();
    }
  } finally {
    rmSync(root, { recursive: true });
  }
}

const lessons: Suite = async (bench) => {
  const [fewer, more] = (process.env.BENCH_LESSONS ?? '100,1001').split(',').map(Number);
  const few = await measure(bench, fewer);
  const many = await measure(bench, more);

  function row(
    measure: string,
    unit: string,
    pick: (of: typeof few) => number,
    most?: number,
  ): Row {
    const baseline = { name: `${fewer} lessons`, value: pick(few) };
    const target = most === undefined ? undefined : { atMost: most };
    return { measure: `${more} lessons: ${measure}`, value: pick(many), unit, baseline, target };
  }
  const growing = (factor: number, ...[measure, unit, pick]: Parameters<typeof row>) =>
    row(measure, unit, pick, pick(few) * factor);

  return [
    growing(more / fewer, 'build, processor time', 's', (of) => of.cpuSeconds),
    growing(more / fewer, 'build, wall time', 's', (of) => of.wallSeconds),
    growing(1 + NUMBERING_SHARE, "Snake's JavaScript", unit, (of) => of.snake),
    growing(1 + NUMBERING_SHARE, "a generated lesson's JavaScript", unit, (of) => of.generated),
    growing(CATALOGUE_GROWTH, 'catalogue: HTML, scripts, styles', unit, (of) => of.catalogue),
    growing(CATALOGUE_GROWTH, 'catalogue: elements', '', (of) => of.elements),
    row('catalogue: the first filter fetches', unit, (of) => of.filter),
    row('search: opening it fetches', unit, (of) => of.search.opening),
    row('search: a new query fetches', unit, (of) => of.search.size),
    row('search: a new query, median', 'ms', (of) => of.search.ms, SEARCH_MS),
    row('search: a new query, slowest', 'ms', (of) => of.search.worstMs, SEARCH_MS),
    row('search: with its files at hand, slowest', 'ms', (of) => of.search.againMs, SEARCH_MS),
  ];
};

export default lessons;

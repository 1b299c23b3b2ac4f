import type { Page } from '@playwright/test';
import { readLessons } from '@/lib/content/lessons';
import { readProject } from '@/lib/content/project';
import { exerciseIds, readAnswer } from '@/lib/content/exercises';
import type { Bench } from '../support/bench';
import { median, type Row, type Suite } from '../support/rows';

/** From the click on Check to the verdict, and to the replayed game on its stage. */
async function timeCheck(page: Page, id: string, expected: string) {
  const exercise = page.locator(`[data-exercise="${id}"]`);
  const button = exercise.getByRole('button', { name: 'Check', exact: true });
  await button.scrollIntoViewIfNeeded();
  const { result, ...times } = await button.evaluate(async (check: HTMLElement) => {
    const root = check.closest<HTMLElement>('[data-exercise]')!;
    const startMs = performance.now();
    const until = (holds: () => unknown) =>
      new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (!holds()) return;
          observer.disconnect();
          resolve(performance.now() - startMs);
        });
        observer.observe(root, { attributes: true, childList: true, subtree: true });
      });
    check.click();
    const verdictMs = await until(() => root.dataset.result);
    const replayMs = await until(() => root.querySelector('[data-replay][aria-busy="false"]'));
    return { verdictMs, replayMs, result: root.dataset.result };
  });
  if (result !== expected) throw new Error(`${id} gave "${result}", and should ${expected}.`);
  return times;
}

async function timeLesson(bench: Bench, slug: string, game: string): Promise<Row[]> {
  const project = readProject(game);
  const page = await bench.newPage({ reducedMotion: 'reduce' });
  await page.goto(`${bench.site}/en/lessons/${slug}`, { waitUntil: 'networkidle' });
  const firsts = [];
  const passes = [];

  for (const id of exerciseIds(slug)) {
    firsts.push(await timeCheck(page, id, 'fail'));
    for (const [region, text] of Object.entries(readAnswer(project, id, 'solution.ts'))) {
      const listing = page.locator(`[data-snippet="exercise/${id}/${region.split('/')[1]}"]`);
      await listing.locator('pre').first().click();
      await listing.locator('.cm-content').press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    }
    passes.push((await timeCheck(page, id, 'pass')).verdictMs);
  }
  await page.close();

  const figures = {
    'first check of a starter, to the verdict': median(firsts.map(({ verdictMs }) => verdictMs)),
    'the same, to the timeline': median(firsts.map(({ replayMs }) => replayMs)),
    'check of a solution': median(passes),
    'the same, slowest exercise': Math.max(...passes),
  };
  return Object.entries(figures).map(([name, value]) => ({
    measure: `${slug}: ${name}`,
    value,
    unit: 'ms',
  }));
}

const exercises: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const { slug, game } of readLessons('en')) {
    if (exerciseIds(slug).length > 0) rows.push(...(await timeLesson(bench, slug, game)));
  }
  return rows;
};

export default exercises;

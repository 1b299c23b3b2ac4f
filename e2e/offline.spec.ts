import type { Page } from '@playwright/test';
import { lessonSlugs } from '../lib/content/lessons';
import { Gateway } from './support/gateway';
import { test as base, expect, expectAccessible, Lesson } from './support/lesson';
import { scoreByEditing, tour } from './support/tour';

const test = base.extend<{ gateway: Gateway }>({
  serviceWorkers: 'allow',
  gateway: async ({}, run, { project }) => {
    const gateway = new Gateway(project.use.baseURL!);
    await gateway.start();
    await run(gateway);
    gateway.stop();
  },
  baseURL: ({ gateway }, run) => run(gateway.url),
});

/** Whatever would take a visit past this should be published as `optional-`. */
const MOST_BYTES_A_VISIT = 4_000_000;

const savedText = (page: Page, path: string) =>
  page.evaluate(async (path) => (await (await caches.match(path))?.text()) ?? '', path);

const savedFiles = (page: Page) =>
  page.evaluate(async () => (await (await caches.open('boucle-files-1')).keys()).map((r) => r.url));

/** The page that stands in for the others is the last thing that a visit saves. */
const visitSaved = (page: Page, holding = '<h1') =>
  expect.poll(() => savedText(page, '/en/offline'), { timeout: 30_000 }).toContain(holding);

test('a lesson that was only opened works once the server has gone', async ({ page, gateway }) => {
  test.slow();
  const lesson = await Lesson.open(page);
  await visitSaved(page);
  expect(gateway.asked.filter((url) => /lander|tornado|dust|optional-/.test(url))).toEqual([]);
  const texts = await Promise.all((await savedFiles(page)).map((url) => savedText(page, url)));
  expect(texts.filter((text) => /verticalSpeed:\{|@compute/.test(text)).length).toBe(0);
  expect(texts.join('').length).toBeLessThan(MOST_BYTES_A_VISIT);
  expect(await page.evaluate(async () => (await fetch('/api/health')).ok)).toBe(true);

  gateway.stop();
  await page.goto('/en/lessons/snake?from=class');
  await lesson.loaded();
  await tour(lesson);
  const comments = page.getByRole('region', { name: 'Comments' });
  await comments.scrollIntoViewIfNeeded();
  await expect(comments).toContainText('could not be reached');
  await expect(page.evaluate(() => fetch('/api/health'))).rejects.toThrow('Failed to fetch');

  // The saved frame is still a sandbox, with no way out.
  const frame = page.frames().find((frame) => frame.url().includes('/sandbox.'))!;
  await expect(page.locator('iframe:not([sandbox="allow-scripts"])')).toHaveCount(0);
  expect(await frame.evaluate(() => origin)).toBe('null');
  const refused = await frame.evaluate(() => {
    fetch('/en/lessons/snake').catch(() => {});
    return new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
    );
  });
  expect(refused).toBe('connect-src');

  await page.goto('/');
  await expect(page).toHaveURL(/\/en$/);
  await page.goto('/en/lessons/lunar-lander');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page is not saved here');
  await expect(page.getByRole('main').getByRole('link')).toHaveText(['Snake']);
  await expectAccessible(page);
  await gateway.start();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lunar Lander');
});

test('a new release never mixes with the old one, and loses no draft', async ({
  page,
  context,
  gateway,
}) => {
  const old = await Lesson.open(page);
  await visitSaved(page);

  // The update breaks off at one file, so the saved lesson stays as it was.
  gateway.release = 2;
  gateway.dropping = /-worker\.js/;
  const fresh = await Lesson.open(await context.newPage());
  await expect.poll(() => gateway.asked.join()).toContain('release2-worker.js');
  gateway.stop();
  await fresh.page.reload();
  await fresh.loaded();
  expect(await fresh.page.content()).not.toContain('release2-');

  gateway.dropping = undefined;
  await gateway.start();
  await fresh.page.reload();
  await visitSaved(fresh.page, 'release2-');

  // The first tab only now asks for its editor, which the server no longer has.
  await page.bringToFront();
  await scoreByEditing(old, 42);
  const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  expect(loaded.join()).not.toContain('release2-');
  await fresh.page.close();

  gateway.stop();
  await page.reload();
  expect(await page.content()).toContain('release2-');
  await old.runs('edited');
  expect(await old.listing('snake/advance').text()).toContain('state.score = 42;');
  // With no older tab left, the old release's files go.
  const leftOver = async () =>
    (await savedFiles(page)).filter((url) => /chunks\/(?!rel)/.test(url));
  await expect.poll(leftOver).toEqual([]);
});

test('one button saves every lesson, and says how far it got', async ({ page, gateway }) => {
  const slugs = lessonSlugs();
  await page.goto('/fr');
  const panel = page.getByRole('region', { name: 'Emportez les leçons' });
  gateway.dropping = new RegExp(`/lessons/${slugs[1]}$`);
  await panel.getByRole('button', { name: 'Enregistrer toutes les leçons' }).click();
  await expect(panel.getByRole('progressbar')).toHaveAttribute('max', String(slugs.length));
  await expect(panel.getByRole('status')).toContainText(`1 leçon sur ${slugs.length} est`, {
    timeout: 30_000,
  });

  gateway.dropping = undefined;
  await panel.getByRole('button', { name: 'Réessayer' }).click();
  await expect(panel.getByRole('status')).toContainText('Toutes les leçons', { timeout: 30_000 });

  gateway.stop();
  await page.goto('/');
  await expect(panel.getByRole('status')).toContainText('Toutes les leçons');
  await expect(page.locator('main img:visible').first()).toHaveJSProperty('naturalWidth', 800);
  const tornado = await Lesson.open(page, 'tornado');
  await tornado.listing('tornado/swirl').prepend('// offline');
  await tornado.runs('edited');
});

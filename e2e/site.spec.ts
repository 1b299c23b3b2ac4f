import { expect, Lesson, test } from './support/lesson';

test("/ goes to the browser's language, and then to the one chosen", async ({ browser }) => {
  const page = await browser.newPage({ locale: 'fr-CA' });
  await page.goto('/');
  await expect(page).toHaveURL(/\/fr$/);
  await page.getByRole('link', { name: 'English' }).click();
  await page.goto('/');
  await expect(page).toHaveURL(/\/en$/);
  await page.close();
});

test('the catalogue leads to a lesson, and its card shows the game', async ({ page }) => {
  await page.goto('/en');
  const card = page.getByRole('listitem').filter({ hasText: 'N° 001' });
  await expect(card.locator('img:visible')).toHaveJSProperty('naturalWidth', 800);
  await card.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Snake');
});

test('the language switch keeps your place', async ({ page }) => {
  await Lesson.open(page);
  await page.locator('#pitfall-fruit').evaluate((heading) => heading.scrollIntoView());
  await page.getByRole('link', { name: 'Français' }).click();
  await expect(page.getByRole('heading', { name: 'Le fruit tombe n’importe où' })).toBeInViewport();
});

test('a long text is laid out by degrees, unless the page opens part of the way down', async ({
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      window.isLaidOut = () => document.querySelector('article > :last-child').checkVisibility();
      window.atFirst = isLaidOut();
    }),
  );
  await Lesson.open(page);
  expect(await page.evaluate('[atFirst, isLaidOut()]')).toEqual([false, true]);
  await page.goto('/fr/lessons/snake#pitfall-fruit');
  expect(await page.evaluate('atFirst')).toBe(true);
});

test('an unknown address gets a real page', async ({ page }) => {
  for (const path of ['/fr/lessons/pong', '/de', '/de/lessons/snake']) {
    expect((await page.goto(path))!.status()).toBe(404);
    await expect(page.getByRole('link', { name: 'Voir les leçons' })).toBeVisible();
  }
});

test('the theme is chosen before the first paint, and remembered', async ({ page }) => {
  await page.goto('/en');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 19, 17)');
});

test('no editing code loads until a listing is pointed at', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.press('Enter');
  await lesson.is('over');
  const scripts: string[] = await page.evaluate(() =>
    Promise.all(
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter((code) => /cm-gutters|allow-scripts/.test(code))).toHaveLength(0);

  await lesson.listing('snake/state').root.hover();
  await expect(page.locator('iframe[sandbox="allow-scripts"]')).toBeAttached();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson reads, with highlighted listings and a picture of its game', async ({ page }) => {
    await page.goto('/fr/lessons/snake');
    const advance = page.locator('[data-snippet="snake/advance"]');
    await expect(advance).toContainText('export function advance');
    await expect(advance.locator('.token-keyword').first()).toHaveCSS('color', 'rgb(156, 47, 107)');
    await expect(page.getByRole('img', { name: 'Une image de Snake' })).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
  });
});

import { readLessons } from '../lib/content/lessons';
import { expect, expectAccessible, Lesson, test } from './support/lesson';

test('a search by keyboard forgives a typo and goes to the section', async ({ page }) => {
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('-search-') && fetched.push(request.url()),
  );
  const lesson = await Lesson.open(page, 'snake', 'fr');
  expect(fetched).toEqual([]);

  // The keys come before the search's code does, and none of them is the game's.
  const held = [];
  await page.route('**/chunks/*.js', (route) => void held.push(route));
  await lesson.press('Control+k');
  await page.keyboard.type('HAMILTONEIN');
  await page.keyboard.press('Enter');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect(page).toHaveURL('/fr/lessons/snake#autopilot');
  await expect(page.locator('#autopilot')).toBeInViewport();
  await lesson.is('ready');

  const dialog = page.getByRole('dialog');
  const options = dialog.getByRole('option');
  const opener = page.getByRole('button', { name: 'Rechercher' });
  await opener.press('Enter');
  await page.keyboard.type('<b>xqzzyv');
  await expect(dialog.getByRole('status')).toContainText('Aucun résultat');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await page.setViewportSize({ width: 320, height: 640 });
  await page.route('**/*-search-*', (route) => route.abort());
  await page.keyboard.press('Control+k');
  await expect(dialog.getByRole('status')).toContainText('n’a pas pu se charger');
  await page.unrouteAll();
  await page.keyboard.type('gravite');
  await expect(dialog.locator('[data-query="gravite"] mark').first()).toHaveText(/gravité/i);
  await page.keyboard.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expect(options.last()).toBeInViewport();
  await expectAccessible(page, 'dialog[open]');

  await dialog.getByRole('combobox').fill('function applygravity');
  await options.and(page.locator('[href$="#lander/gravity"]')).click();
  await expect(page.locator('[data-snippet="lander/gravity"]').first()).toBeInViewport();
});

test('filters live in the address, through Back and a change of language', async ({ page }) => {
  const titles = page.getByRole('region', { name: /^(Lessons|Leçons)$/ }).locator('ol h3');
  const firstPage = (wanted: (lesson) => boolean, locale = 'en') =>
    readLessons(locale)
      .filter(wanted)
      .slice(0, 24)
      .map(({ title }) => title);

  await page.addInitScript(() => {
    localStorage.setItem('boucle:draft:lander:lander/gravity', '{"format":1,"text":"","base":""}');
  });
  await page.goto('/en?difficulty=3&tag=nonsense');
  await expect(titles).toHaveText(firstPage(({ difficulty }) => difficulty === 3));

  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(titles).toHaveText(firstPage(() => true));
  await page.getByRole('combobox', { name: 'Topic' }).selectOption('Physics');
  await page.getByRole('combobox', { name: 'Progress' }).selectOption('Finished');
  await expect(page).toHaveURL('/en?tag=physics&progress=done');
  await expect(page.getByText('No lesson matches')).toBeVisible();
  await expectAccessible(page, 'main');
  await page.getByRole('combobox', { name: 'Progress' }).selectOption('Started');
  await expect(titles).toHaveText(['Lunar Lander']);

  await page.goBack();
  await page.goBack();
  await expect(titles).toHaveText(firstPage(({ tags }) => tags.includes('Physics')));
  // Next rewrites the head as the address changes.
  await expect(page.locator('link[rel="canonical"]')).toHaveAttribute('href', /^http:.*\/en$/);

  await page.getByRole('link', { name: 'Français' }).click();
  await expect(page.getByRole('combobox', { name: 'Sujet' })).toHaveValue('physics');
  await expect(titles).toHaveText(firstPage(({ tags }) => tags.includes('Physique'), 'fr'));
});

test('each page in the sitemap describes itself', async ({ page, request, baseURL }) => {
  const text = async (url: string) => (await request.get(url)).text();
  expect(await text('/robots.txt')).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  const urls = (await text('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g)!;
  const slugs = readLessons('en').map(({ slug }) => `${baseURL}/en/lessons/${slug}`);
  expect(urls).toEqual(expect.arrayContaining([`${baseURL}/fr`, ...slugs]));

  const descriptions = new Set<string>();
  for (const url of urls) {
    const html = await text(url);
    expect(html).toContain(`<link rel="canonical" href="${url}"/>`);
    expect(html).not.toContain('site-url.invalid');
    for (const [, other] of html.matchAll(/hrefLang="(?:en|fr)" href="(http[^"]+)"/g)) {
      expect(urls).toContain(other);
    }
    descriptions.add(/<meta name="description" content="([^"]+)"/.exec(html)![1]);
  }
  expect(descriptions.size).toBe(urls.length);

  await Lesson.open(page, 'lunar-lander', 'fr');
  await expect(page).toHaveTitle('Lunar Lander · Boucle');
  const english = page.locator('link[hreflang="en"]');
  await expect(english).toHaveAttribute('href', `${baseURL}/en/lessons/lunar-lander`);
  const size = await page.locator('[property="og:image"]').evaluate(async (meta) => {
    const image = Object.assign(new Image(), { src: meta.getAttribute('content') });
    await image.decode();
    return [image.width, image.height];
  });
  expect(size).toEqual([1200, 630]);
});

test("a search engine's link to a sentence opens at that sentence", async ({ page }) => {
  await page.goto('/en/lessons/tornado#:~:text=only%20scenery');
  await expect(page.locator('strong', { hasText: /^scenery$/ })).toBeInViewport();
});

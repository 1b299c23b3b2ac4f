import type { Page } from '@playwright/test';
import { lessonSlugs } from '../lib/content/lessons';
import { audit, expectReflow, loadFigures, setTheme, walkTo, ZOOMED } from './support/access';
import { expect, expectAccessible, Lesson, Listing, test } from './support/lesson';
import { ADMIN_TOKEN } from './support/settings';
import { openDialog } from './support/share';

test.use({ reducedMotion: 'reduce' });

async function firstListing(page: Page) {
  const id = await page.locator('[data-snippet]').first().getAttribute('data-snippet');
  return new Listing(page, id!);
}

function brokenLinks(page: Page) {
  return page
    .locator('a[href^="#"]')
    .evaluateAll((links: HTMLAnchorElement[]) =>
      links.map(({ hash }) => hash.slice(1)).filter((id) => !document.getElementById(id)),
    );
}

for (const slug of lessonSlugs()) {
  test(`${slug}: with everything open, axe finds nothing and nothing overflows`, async ({
    page,
  }) => {
    test.slow();
    // French has the longer words.
    await Lesson.open(page, slug, 'fr');
    expect(await brokenLinks(page)).toEqual([]);
    await page.locator('nav summary').click();
    await loadFigures(page);

    const exercise = page.locator('[data-exercise]').first();
    await exercise.getByRole('button', { name: 'Vérifier' }).click();
    await expect(exercise).toHaveAttribute('data-result', 'fail');
    const hint = exercise.getByRole('button', { name: /^Indice/ });
    while (await hint.count()) await hint.click();
    await exercise.getByRole('button', { name: 'Solution' }).click();
    await expect(exercise.locator('[data-solution]').first()).toBeVisible();

    const listing = await firstListing(page);
    await listing.prepend('let = ;');
    await listing.button('Ce qui a changé').click();
    await expect(listing.problem).toBeVisible();
    // Further down, axe takes a link that has half scrolled under the header for a small one.
    await page.evaluate(() => scrollTo(0, 0));
    await audit(page);

    await Lesson.open(page, slug, 'en');
    expect(await brokenLinks(page)).toEqual([]);
    await expectReflow(page);
  });
}

test('so it is with the dialogs, the workshop and the other pages', async ({ page }) => {
  test.slow();
  const lesson = await Lesson.open(page, 'snake', 'fr');
  await page.getByRole('link', { name: 'Ouvrir l’atelier' }).click();
  await expect(page.locator('[data-file] .cm-content')).toBeVisible();
  await lesson.step(2);
  await lesson.button('État et courbes').click();
  await expect(page.locator('[data-inspector]')).toBeVisible();
  await audit(page);

  const dialog = await openDialog(lesson.stage);
  await expect(dialog.getByRole('textbox')).toHaveValue(/#share=/);
  await audit(page, 'dialog[open]');

  await page.goto('/fr');
  await audit(page);
  await page.getByRole('button', { name: 'Rechercher' }).click();
  await page.keyboard.type('boucle');
  await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
  await audit(page, 'dialog[open]');

  await page.goto('/fr/moderation');
  await page.locator('[type="password"]').fill(ADMIN_TOKEN);
  await audit(page);
  await page.locator('[type="password"]').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await audit(page);

  await page.goto('/fr/offline');
  await audit(page);
  await page.goto('/en');
  await expectReflow(page);

  // This page has no switch, so it takes its theme when it loads.
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto('/fr/lessons/pong');
    await expectAccessible(page);
  }
  await expectReflow(page);
});

test('at 200%, Tab crosses a lesson both ways, clear of the header and the dock', async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize(ZOOMED);
  await Lesson.open(page);
  const listing = await firstListing(page);
  expect(await walkTo(listing.root.locator('pre'), 'Tab')).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(listing.editor).toBeFocused();
  await expect(page.locator('[data-docked]')).toBeAttached();

  expect(await walkTo(page.locator('a[rel="next"]'), 'Tab')).toEqual([]);
  expect(await walkTo(page.locator('#comments [type="submit"]').first(), 'Tab')).toEqual([]);
  const skip = page.getByRole('link', { name: 'Skip to content' });
  expect(await walkTo(skip, 'Shift+Tab')).toEqual([]);
});

test('a dock that goes home with the focus on its close button hands it to the game', async ({
  page,
}) => {
  await page.setViewportSize(ZOOMED);
  const lesson = await Lesson.open(page);
  await (await firstListing(page)).open();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Put the game back in its place' }).focus();
  await page.evaluate(() => scrollTo(0, 300));
  await expect(lesson.stage).toBeFocused();
  await expect(lesson.stage).toBeInViewport();
});

test('at 400%, a figure many times taller than the window still loads', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await Lesson.open(page);
  await loadFigures(page);
});

test('a lesson prints in light colours, whole, and with no controls', async ({ page }) => {
  await Lesson.open(page);
  await setTheme(page, 'dark');
  const listing = await firstListing(page);
  const notes = Array.from({ length: 300 }, (_, n) => `// Note ${n}`);
  const lines = [...notes, `// ${'wide '.repeat(80)}`, ...(await listing.text()).split('\n')];
  await listing.write(lines.join('\n'));

  // The width of A4 within its margins.
  await page.setViewportSize({ width: 658, height: 900 });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(30, 28, 23)');
  await expect(page.locator('img:visible')).toHaveClass('light-only');
  await expect(page.locator('[data-exercise] p').first()).toBeVisible();
  await expect(
    page
      .locator('button, input, textarea, canvas, figure:empty, .cm-editor, #comments')
      .filter({ visible: true }),
  ).toHaveCount(0);
  expect(await listing.root.locator('pre > code > span').allTextContents()).toEqual(lines);
  const cut = await page
    .locator('pre')
    .evaluateAll((all) => all.filter((pre) => pre.scrollWidth > pre.clientWidth).length);
  expect(cut).toBe(0);

  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen' });
  await expect(listing.editor).toBeVisible();
  await expect(page.locator('img:visible')).toHaveCount(0);
});

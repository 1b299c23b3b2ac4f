import type { Page } from '@playwright/test';
import { readLink, writeLink } from '../lib/share/link';
import { expect, expectAccessible, Lesson, test } from './support/lesson';
import { arrival, followLink, linkOf, openDialog, readings } from './support/share';

const stored = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':draft:')));

test('a link carries an edited flight to a visitor, who keeps their own drafts', async ({
  page,
}) => {
  const lesson = await Lesson.open(page, 'lunar-lander');
  const gravity = lesson.listing('lander/gravity');
  const { card, is, press } = arrival(page);
  await lesson.step(4);
  await gravity.replace('state.settings.gravity', '7.25');
  await lesson.runs('edited');
  await lesson.step(4);
  await lesson.stage.getByRole('slider', { name: 'Wind' }).fill('0.5');
  await lesson.step(4);
  const shared = await readings(lesson.stage);
  const link = await linkOf(lesson.stage);
  expect(link.length).toBeLessThan(600);

  // From here on, the page is the visitor's.
  await gravity.replace('7.25', '0.5');
  await lesson.step(1);
  const drafts = await stored(page);
  await followLink(page, `${link}.`);
  await is('asking');
  await expect(card).toContainText('someone else’s code');
  await expect(card.locator('ins')).toContainText('7.25');
  expect([await lesson.tick(), await gravity.text()]).toEqual([13, expect.stringContaining('0.5')]);
  await expectAccessible(page, '[data-shared]');

  await press('Run this code');
  await is('exact');
  expect([await lesson.tick(), await readings(lesson.stage)]).toEqual([12, shared]);
  await expect(lesson.stage).toContainText('From a link');
  await lesson.press('b');
  await expect(lesson.stage).toHaveAttribute('data-tick', '11');
  await gravity.replace('7.25', '7.5');
  await press('Back to my code');
  await expect(gravity.editor).toContainText('0.5');
  await gravity.editor.press('ControlOrMeta+z');
  expect([await stored(page), new URL(page.url()).hash]).toEqual([drafts, '']);

  await followLink(page, link);
  await is('asking');
  await page.locator('a[hreflang="fr"]').first().click();
  await press('Exécuter ce code');
  await is('exact');
  expect(await readings(lesson.stage)).toEqual(shared);
  await press('Garder ce code');
  await expect(card.getByRole('alert')).toContainText('lander/gravity');
  expect(await stored(page)).toEqual(drafts);
  await press('Remplacer mes modifications');
  expect(String(await stored(page))).toContain('7.25');
});

test('a plain link opens at once, and a cut or runaway one does no harm', async ({ page }) => {
  // As over plain HTTP.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  const lesson = await Lesson.open(page);
  const { card, is, press } = arrival(page);
  await lesson.step(3);
  const dialog = await openDialog(lesson.stage);
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
  await page.keyboard.press('Escape');
  await expect(lesson.button('Share')).toBeFocused();
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement('input')),
  );
  await field.press('ControlOrMeta+v');
  const link = await field.inputValue();

  await followLink(page, link.slice(0, -20));
  await expect(card).toContainText('Its end is missing');
  await lesson.step(1);
  await followLink(page, link);
  await is('exact');
  expect(await lesson.tick()).toBe(3);
  await lesson.runs('shipped');

  const content = readLink(new URL(link).hash);
  content.parts[0].code['snake/advance'] = 'export function advance() { for (;;); }';
  await followLink(page, `#${writeLink(content)}`);
  await press('Run this code');
  await is('failed');
  await press('Back to my code');
  await lesson.is('ready');
  await lesson.step(2);
});

test("a link opens the tornado's second stage", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await Lesson.open(page, 'tornado');
  await page.getByRole('radio', { name: 'On the ground' }).check();
  const ground = page.locator('[data-game]').nth(1);
  await ground.getByRole('radio', { name: 'EF3' }).check();
  for (let tick = 0; tick < 3; tick++) await ground.press('n');
  await expect(ground).toHaveAttribute('data-tick', '3');
  const [link, shared] = [await linkOf(ground), await readings(ground)];

  await followLink(page, link);
  await page.reload();
  await arrival(page).is('exact');
  expect(await readings(ground)).toEqual(shared);
  await expect(ground.getByRole('radio', { name: 'EF3' })).toBeChecked();
});

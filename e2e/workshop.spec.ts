import { expect, expectAccessible, Lesson, test } from './support/lesson';

test('the workshop edits whole files, with the same game and drafts', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const tab = (name: string) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
  const file = lesson.listing('games/snake/advance.ts');
  const listing = lesson.listing('snake/advance');
  await listing.prepend('state.score += 1;');
  await lesson.runs('edited');
  await lesson.step(2);

  await page.getByRole('link', { name: 'Open the workshop' }).click();
  await expect(page).toHaveURL('/en/lessons/snake/workshop');
  await expect(page.locator('article')).toBeHidden();
  await expect(tab('advance.ts edited')).toHaveAttribute('aria-selected', 'true');
  await expect(file.editor).toContainText('state.score += 1;');
  expect(await lesson.tick()).toBe(2);

  // One paste changes the listing and the lines above it.
  const whole = await file.text();
  await file.write(`const BONUS = 10;\n${whole.replace('+= 1;', '+= BONUS;')}`);
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('boucle:risky:snake')))
    .toBeNull();
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('12');

  // The markers outlast even this, and undo brings the rest back.
  await file.open();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expect(file.editor).toHaveText('// #region advance// #endregion');
  await page.keyboard.press('ControlOrMeta+z');
  await file.replace('+= BONUS', '+= BONSU');
  await expect(file.problem).toContainText('Line 8:');
  await expect(tab('advance.ts has a problem')).toBeVisible();
  await expectAccessible(page);
  await file.button('Correct it').click();

  // A file that the lesson never lists.
  await tab('advance.ts').press('ArrowLeft');
  await expect(tab('index.ts')).toBeFocused();
  const index = lesson.listing('games/snake/index.ts');
  await index.open();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(
    'const { hud } = snake;\nsnake.hud = (state) => ({ ...hud(state), length: 99 });',
  );
  await expect(lesson.hud('length')).toHaveText('99');

  await page.goBack();
  await expect(listing.editor).toContainText('state.score += BONUS;');
  await page.reload();
  await expect(lesson.hud('length')).toHaveText('99');
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('10');

  await listing.button('Reset').click();
  await lesson.stage.locator('a[href*="/workshop#"]').click();
  await expect(page.getByRole('tab', { selected: true })).toHaveAccessibleName(/edited/);
  await tab('advance.ts').click();
  await page.getByRole('link', { name: 'Français' }).click();
  await expect(page).toHaveURL('/fr/lessons/snake/workshop#games/snake/advance.ts');
  await expect(page).toHaveTitle(/^Atelier · Snake/);
  await file.button('Réinitialiser').click();
  await expect(file.editor).not.toContainText('BONUS');
  await file.button('Rétablir mon code').click();
  await expect(file.editor).toContainText('const BONUS = 10;');
});

test('a released draft opens in the workshop, and a file shows its own stage', async ({ page }) => {
  await page.goto('/en');
  await page.evaluate(() => {
    const draft = { format: 1, text: 'export const swirl = () => 1;', base: 'older' };
    localStorage.setItem('boucle:draft:tornado:tornado/swirl', JSON.stringify(draft));
  });
  await page.setViewportSize({ width: 320, height: 700 });
  const lesson = await Lesson.open(page, 'tornado/workshop');
  const swirl = lesson.listing('games/tornado/field/swirl.ts');
  await expect(swirl.editor).toContainText('swirl = () => 1;');
  await expect(swirl.button('Keep mine')).toBeVisible();
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(320);

  await page.getByRole('tab', { name: /^ground\/\s?walk\.ts/ }).click();
  await expect(page.locator('[data-game]').nth(1)).toBeVisible();
});

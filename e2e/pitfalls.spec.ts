import type { Page } from '@playwright/test';
import { expect, expectAccessible, frames, Lesson, test } from './support/lesson';

function pitfall(page: Page, name: string) {
  const root = page.locator(`[data-pitfall="${name}"]`);
  return {
    root,
    slider: root.getByRole('slider'),
    accounts: root.locator('[data-account]'),
    is: (verdict: string) => expect(root.locator(`[data-verdict="${verdict}"]`)).toBeVisible(),
    see: () => root.locator(':scope > figure').last().scrollIntoViewIfNeeded(),
  };
}

test('the timer loses a game in a hidden tab, until the reader repairs it', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const timer = pitfall(page, 'interval');
  await expect(timer.root.locator('canvas')).toHaveCount(0);
  await timer.see();
  await timer.is('wrong');
  await timer.root.locator('canvas').first().scrollIntoViewIfNeeded();
  await expect(timer.slider).not.toHaveValue('0');

  await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
  await frames(page, 5);
  const leftAt = await timer.slider.inputValue();
  await frames(page, 15);
  await expect(timer.slider).toHaveValue(leftAt);

  await timer.slider.press('End');
  await expect(timer.accounts).toHaveText([/^Game over, after 5 moves/, /^Still going, with no/]);

  const listing = lesson.listing('snake/interval/loop');
  await listing.replace('game.draw()', 'game.paint()');
  await expect(listing.problem).toHaveAttribute('data-line', '4');
  await timer.is('error');
  await listing.write(`export function startGame(game) {
    let [reserve, last] = [0, 0];
    requestAnimationFrame(function frame(now) {
      reserve = spendTime(reserve, now - last, game);
      last = now;
      game.draw(reserve / game.tickMs());
      requestAnimationFrame(frame);
    });
  }`);
  await timer.is('repaired');
  await timer.slider.press('End');
  await expect(timer.accounts).toHaveText([/^Still going, with no/, /^Still going, with no/]);
  await lesson.runs('shipped');

  await page.reload();
  await timer.see();
  await timer.is('repaired');
});

test.describe('on a phone, in French, under reduced motion', () => {
  test.use({ viewport: { width: 320, height: 700 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a pitfall shows its end at once, and a repair brings both in line', async ({ page }) => {
    const lesson = await Lesson.open(page, 'lunar-lander', 'fr');
    const skid = pitfall(page, 'signed-speed');
    await skid.see();
    await expect(skid.accounts).toHaveText([/^Jugé posé/, /^Jugé détruit/]);
    await expect(skid.root.getByRole('button', { name: 'Revoir les deux essais' })).toBeVisible();
    await expectAccessible(page, '[data-pitfall="signed-speed"]');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    const listing = lesson.listing('lander/signed-speed/landing');
    await listing.replace('state.vx', 'Math.abs(state.vx)');
    await skid.is('repaired');
    await expect(skid.accounts).toHaveText([/^Jugé détruit/, /^Jugé détruit/]);
    await lesson.runs('edited');
    await listing.editor.blur();
    await lesson.runs('shipped');

    // After a reload the draft is out of the game, and its problem is still on its line.
    await listing.write('\nnowhere();');
    await skid.is('error');
    await page.reload();
    await skid.see();
    await expect(listing.problem).toHaveAttribute('data-line', '2');
    await expect(skid.root.locator('[data-problem]')).toHaveCount(1);
    await lesson.runs('shipped');
  });
});

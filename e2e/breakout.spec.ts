import { expect, Lesson, test } from './support/lesson';

test.use({ viewport: { width: 390, height: 844 } });

test('on a phone, a reader plays, sees tunnelling, and repairs it', async ({ page }) => {
  const lesson = await Lesson.open(page, 'breakout');
  const bricksLeft = (count: number) =>
    expect(lesson.hud('bricks')).toHaveAttribute('data-value', String(count));

  /** Sets up a shot at a lone brick, and takes the four ticks that bring the ball to it. */
  async function fire(label: string) {
    await page.getByRole('button', { name: label, exact: true }).click();
    await lesson.is('ready');
    await bricksLeft(3);
    await lesson.step(4);
  }

  await test.step('a key moves the paddle and serves, and a brick breaks', async () => {
    await bricksLeft(48);
    await lesson.stage.focus();
    await page.keyboard.down('ArrowLeft');
    await lesson.keepsMoving();
    await page.keyboard.up('ArrowLeft');
    await expect(lesson.hud('score')).not.toHaveAttribute('data-value', '0');
    await lesson.press('p');
    await expect(lesson.announcement).toContainText(/The paddle is [1-4]?\d across/);
  });

  await test.step('a test for overlap lets the ball through', async () => {
    await fire('Fire at a brick, with overlap only');
    // The brick lies from 34 to 37 down, and the ball jumps from 39.5 to 31.5.
    await expect(lesson.announcement).toContainText('32 down, out of 100, and rising');
    await bricksLeft(3);
  });

  await test.step('the sweep stops the same shot', async () => {
    await fire('Fire at the brick again');
    await expect(lesson.announcement).toContainText('46 down, out of 100, and falling');
    await bricksLeft(2);
  });

  await test.step('so does the wrong code, once it tests the path', async () => {
    const pitfall = page.locator('[data-pitfall="overlap-only"]');
    const accounts = pitfall.locator('[data-account]');
    const skipToEnd = async (verdict: string) => {
      await pitfall.locator(':scope > figure').last().scrollIntoViewIfNeeded();
      await expect(pitfall.locator(`[data-verdict="${verdict}"]`)).toBeVisible();
      await pitfall.getByRole('slider').last().press('End');
    };
    await skipToEnd('wrong');
    await expect(accounts).toHaveText([/no brick has broken/, /a brick has broken/]);

    await lesson.listing('breakout/overlap-only/move').replace(
      /const solid =[^]*/,
      `const hit = firstHit(state.ball, path, solidsOf(state));
      if (hit === null) state.ball = end;
      else bounce(state, hit.solid, hit.normal);
    }`,
    );
    await skipToEnd('repaired');
    await expect(accounts).toHaveText([/a brick has broken/, /a brick has broken/]);

    await fire('Fire at a brick, with overlap only');
    await lesson.runs('edited');
    await expect(lesson.announcement).toContainText('40 down, out of 100, and falling');
    await bricksLeft(2);
  });

  await test.step('the dock has the speed, and the page stays clear of an old caret', async () => {
    await lesson.listing('breakout/grow').open();
    const piercing = page.getByRole('button', { name: 'Play with a piercing ball' });
    await piercing.click();
    await bricksLeft(48);
    await lesson.press('Enter');
    await expect(lesson.hud('score')).toHaveAttribute('data-value', '21');
    await expect(lesson.stage.getByRole('slider', { name: 'Speed' })).toBeInViewport();
    await expect(piercing).toBeInViewport();
  });
});

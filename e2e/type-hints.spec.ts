import { expect, frames, Lesson, test } from './support/lesson';

test.use({ typeHints: true });

test('TypeScript arrives after an edit, and advises in French without blocking', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('type-hints') && asked.push(request.url()),
  );
  const lesson = await Lesson.open(page, 'snake', 'fr');
  const advance = lesson.listing('snake/advance');
  const advice = advance.root.locator('[data-advice]');
  await advance.open();
  await lesson.step(2);
  expect(asked).toEqual([]);

  await advance.prepend('if (!state.scroe) state.score += 5;');
  await expect(advice).toContainText(/Ligne 2\s: La propriété 'scroe' n'existe pas.*'score'/, {
    timeout: 30_000,
  });
  await expect(advance.root.locator('.cm-lintRange')).toHaveText('scroe');
  await expect(advance.problem).toHaveCount(0);
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('5');

  const { x, y } = await advance.pointAt('heading');
  await page.mouse.move(x, y);
  await expect(page.locator('.cm-tooltip')).toContainText('State.heading: Direction');

  await advance.replace(/if \(!state.*/, '');
  await page.mouse.move(0, 0);
  await expect(advice).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('state.tu');
  await expect(advance.root.getByRole('option').first()).toHaveText('turns');
  await expect(page.locator('.cm-completionInfo')).toContainText('Turns that wait for their move');
  // The list ignores keys for its first moment, in case they were meant for the code.
  await frames(page, 6);
  await page.keyboard.press('Enter');
  await expect(advance.root.locator('.cm-line').nth(1)).toHaveText('state.turns');
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.locator('.cm-tooltip')).toContainText('State.turns: Direction[]');
});

test('if the type worker cannot be downloaded, editing goes on', async ({ page }) => {
  await page.route('**/*type-hints.js', (route) => route.abort());
  const lesson = await Lesson.open(page);
  const state = lesson.listing('snake/state');
  const refused = page.waitForRequest('**/*type-hints.js');
  await state.replace('score: 0', 'score: 7');
  await refused;
  await page.keyboard.press('Control+Space');
  await state.replace('score: 7', 'score: 8');
  await expect(lesson.hud('score')).toHaveText('8');
  await expect(state.problem).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 390, height: 800 },
    isMobile: true,
    hasTouch: true,
    typeHints: false,
  });

  test('the arrival of hints leaves a long line where it was scrolled to', async ({ page }) => {
    const advance = (await Lesson.open(page)).listing('snake/advance');
    await advance.open();
    await page.keyboard.press('ControlOrMeta+Home');
    await page.keyboard.press('End');
    await page.keyboard.type(' // to the far right of all the other lines');
    await expect(advance.editor).toHaveAttribute('aria-autocomplete');
    const beyond = () =>
      advance.root
        .locator('.cm-scroller')
        .evaluate(
          (box) =>
            getSelection().getRangeAt(0).getBoundingClientRect().x -
            box.getBoundingClientRect().right,
        );
    await expect.poll(beyond).toBeLessThan(0);
  });
});

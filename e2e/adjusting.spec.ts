import type { Page } from '@playwright/test';
import { expect, expectAccessible, frames, Lesson, test } from './support/lesson';

const BOARD = [1.5 / 18, 0.5 / 18] as const;

async function drag(page: Page, { x, y }: { x: number; y: number }, across: number) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y, { steps: 4 });
  await page.mouse.up();
}

test('only a number scrubs, one drag is one undo, and the ghost follows', async ({ page }) => {
  const lesson = await Lesson.open(page, 'lunar-lander');
  await page.getByRole('button', { name: 'Drop the craft' }).first().click();
  await lesson.is('over');
  const gravity = lesson.listing('lander/gravity');
  const code = (number: string) => `export function applyGravity(state, dt) {
  const f = () => 1;
  const x1 = ${number} + f("12");
  state.vy += x1 * dt;
}`;
  const reads = (number: string) => expect.poll(() => gravity.text()).toBe(code(number));
  const selected = () => page.evaluate(() => String(getSelection()));
  await gravity.write(code('-0.5'));
  // From rest at 5.2 m, the speed at the ground is the square root of 2 g h.
  const whatIf = page.locator('[data-what-if]');
  await expect(whatIf).toContainText(/landed at 2\.3\sm\/s/);

  await page.keyboard.down('Alt');
  for (const text of ['12', 'x1']) await drag(page, await gravity.pointAt(text), 22);
  await page.keyboard.up('Alt');
  await reads('-0.5');

  // Until the caret is in it, a drag from a number selects.
  const point = await gravity.pointAt('0.5');
  await page.keyboard.press('ControlOrMeta+Home');
  await drag(page, point, 50);
  expect(await selected()).toContain('5 + f');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.mouse.click(point.x, point.y);
  await expect(gravity.root.locator('.cm-chosen-number')).toHaveText('-0.5');
  await expect(gravity.root.getByText('Drag it sideways')).toBeVisible();

  await page.mouse.down();
  await page.mouse.move(point.x + 17, point.y);
  await reads('-0.2');
  await expect(whatIf).toContainText(/at 2\.9\sm\/s/);
  // Longer than the half second within which typing counts as one step.
  await frames(page, 40);
  await page.mouse.move(point.x + 42, point.y, { steps: 3 });
  await page.mouse.up();
  await reads('0.3');
  await expect(whatIf).toContainText(/Would have crashed at 3\.7\sm\/s/);
  await drag(page, await gravity.pointAt('0.3'), 12);
  await reads('0.5');
  await page.keyboard.press('ControlOrMeta+z');
  await reads('0.3');
  await page.keyboard.press('ControlOrMeta+z');
  await reads('-0.5');

  await page.keyboard.press('Alt+ArrowUp');
  await reads('-0.4');
  await page.keyboard.press('Alt+Shift+ArrowDown');
  await reads('-1.4');
  for (const key of ['ArrowUp', 'ArrowDown', 'Control+Alt+ArrowUp']) await page.keyboard.press(key);
  await reads('-1.4');
  const { x, y } = await gravity.pointAt('4');
  await page.mouse.dblclick(x, y);
  expect(await selected()).toContain('4');
});

test('a colour is picked, and misspelt names are put right, in French', async ({ page }) => {
  const lesson = await Lesson.open(page, 'snake', 'fr');
  const colours = lesson.listing('snake/colours');
  const shipped = await colours.text();
  await colours.open();
  const swatches = colours.root.getByTitle('Choisir une couleur');
  await expect(swatches).toHaveCount(12);

  // The browser's own picker is out of a test's reach, so the test plays its part.
  await page.evaluate(() =>
    addEventListener('click', (event) => {
      if ((event.target as Element).matches('.cm-picker')) event.preventDefault();
    }),
  );
  await swatches.first().click();
  const picker = colours.root.locator('input[type="color"]');
  await expect(picker).toHaveValue('#eef3df');
  for (const colour of ['#222222', '#123456']) {
    await picker.fill(colour);
    await expect.poll(() => lesson.colourAt(...BOARD)).toBe(colour);
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => colours.text()).toBe(shipped);

  const { x, y } = await colours.pointAt('e5ed');
  await page.mouse.click(x, y);
  await page.keyboard.press('Alt+ArrowDown');
  await expect(picker).toHaveValue('#e5edd1');

  await colours.replace('#eef3df', 'gren');
  await expect(colours.problem).toContainText('Ligne 3 : gren n’est pas une couleur');
  await expect(colours.problem).toContainText('Vouliez-vous écrire green ?');
  await expectAccessible(page);
  await colours.button('Corriger').click();
  await expect.poll(() => lesson.colourAt(...BOARD)).toBe('#008000');
  await expect(colours.editor).toBeFocused();

  const speed = lesson.listing('snake/speed');
  await speed.replace('state.eaten', 'state.eatn');
  await expect(speed.problem).toContainText('eaten au lieu de eatn');
  await speed.button('Corriger').click();
  await expect(speed.problem).toHaveCount(0);

  const draw = lesson.listing('snake/draw');
  await draw.replace('x, y, 1, 1', 'x, y');
  await expect(draw.problem).toContainText('fillRect attend davantage de valeurs');
  await draw.replace('fillRect(x, y)', 'arc(x, y, -1, 0, 1)');
  await expect(draw.problem).toContainText('Un rayon ne peut pas être négatif');
  await draw.replace('colours.tile', "'#ffffff99'");
  await draw.root.getByTitle('Choisir une couleur').click();
  await draw.root.locator('input[type="color"]').fill('#102030');
  await expect(draw.editor).toContainText("'#10203099'");
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 640 }, hasTouch: true, isMobile: true });

  test('symbol keys type without taking the focus, and a finger scrubs', async ({
    page,
    context,
  }) => {
    const lesson = await Lesson.open(page);
    const speed = lesson.listing('snake/speed');
    const keys = page.getByRole('group', { name: 'Symbol keys' });
    const tap = (name: string) => keys.getByRole('button', { name, exact: true }).tap();
    await speed.root.evaluate((root) => root.scrollIntoView({ block: 'center' }));
    await expect(keys).toHaveCount(0);
    const { x, y } = await speed.pointAt('150');
    await page.touchscreen.tap(x, y);
    await expect(keys).toBeInViewport({ ratio: 1 });
    await tap('Raise the number');
    await expect(speed.editor).toContainText('= 151;');

    const session = await context.newCDPSession(page);
    const from = await speed.pointAt('151');
    for (const across of [0, 26, 52]) {
      const touchPoints = [{ x: from.x + across, y: from.y }];
      await session.send('Input.dispatchTouchEvent', {
        type: across ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    // The finger rests before it lifts. After a flick, Chromium takes the next tap for a brake.
    const timestamp = Date.now() / 1000 + 0.2;
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await expect(speed.editor).toContainText('= 161;');
    await tap('Undo');
    await expect(speed.editor).toContainText('= 151;');

    for (const key of ['*', '(', ')', 'Caret left']) await tap(key);
    await page.keyboard.type('2');
    await expect(speed.editor).toContainText('= 151*(2);');
    await expect(speed.editor).toBeFocused();
    await lesson.runs('edited');
    await lesson.stage.focus();
    await expect(keys).toHaveCount(0);
  });
});

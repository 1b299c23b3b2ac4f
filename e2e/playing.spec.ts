import { countWork, type Counts } from './support/count-work';
import { expect, frames, Lesson, test } from './support/lesson';

/** From the start, the fruit is four cells to the right and four up. */
async function eatFirstFruit(lesson: Lesson) {
  await lesson.step(4);
  await lesson.press('ArrowUp');
  await lesson.step(4);
}

test('Enter starts, the wall ends the game, and Enter starts again', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.is('ready');
  await lesson.press('Enter');
  await lesson.is('over');
  expect(await lesson.tick()).toBe(10);
  await expect(lesson.hud('verdict')).toHaveText('The snake hit the wall.');
  await expect(lesson.announcement).toContainText('The snake hit the wall.');

  await lesson.press('Enter', 'p');
  await lesson.is('paused');
  expect(await lesson.tick()).toBeLessThan(10);
});

test('a game can be played a step at a time, by ear, and the best score is kept', async ({
  page,
}) => {
  const lesson = await Lesson.open(page);
  await eatFirstFruit(lesson);
  await expect(lesson.announcement).toContainText('Head in column 12, row 5, heading up.');
  await expect(lesson.hud('score')).toHaveAttribute('data-value', '1');
  await page.reload();
  await expect(lesson.hud('best')).toHaveText('1');
});

test("the autopilot's score is nobody's best", async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.button('Autopilot').click();
  await expect(lesson.hud('score')).not.toHaveText('0');
  await expect(lesson.hud('best')).toHaveText('0');
});

test('arrows and space do not scroll the page, and in an editor do not steer', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.step();
  await lesson.press('Space', 'Space', 'ArrowRight', 'ArrowLeft', 'ArrowDown');
  await frames(page, 10);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await lesson.step();

  await lesson.listing('snake/advance').open();
  for (const key of ['ArrowLeft', 'End', 'Space', 'Enter']) await page.keyboard.press(key);
  await lesson.runs('edited');
  await lesson.is('paused');
  await lesson.step();
  await expect(lesson.announcement).toContainText('heading down');
});

test('on AZERTY, Z steers up and Ctrl+Z undoes', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const session = await page.context().newCDPSession(page);
  const pressZ = async (modifiers = 0) => {
    for (const type of ['keyDown', 'keyUp'] as const) {
      const key = { code: 'KeyW', key: 'z', windowsVirtualKeyCode: 90, modifiers };
      await session.send('Input.dispatchKeyEvent', { type, ...key });
    }
  };
  await lesson.step();
  await pressZ();
  await lesson.step();
  await expect(lesson.announcement).toContainText('column 9, row 8, heading up');

  const advance = lesson.listing('snake/advance');
  const shipped = await advance.text();
  await advance.prepend('// mine');
  await pressZ(process.platform === 'darwin' ? 4 : 2);
  await expect.poll(() => advance.text()).toBe(shipped);
});

test.describe("when the reader's attention goes elsewhere", () => {
  const setHidden = (hidden: boolean) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };

  test("a person's game pauses, and stays paused", async ({ page }) => {
    const lesson = await Lesson.open(page);
    const ways = [
      () => page.evaluate(setHidden, true),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => page.locator('h1').click(),
    ];
    for (const leave of ways) {
      await lesson.press('Enter');
      await lesson.is('running');
      await leave();
      await lesson.is('paused');
      const tick = await lesson.tick();
      await page.evaluate(setHidden, false);
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await frames(page, 15);
      await lesson.is('paused');
      expect(await lesson.tick()).toBe(tick);
    }
  });

  test('the autopilot waits off screen, but a manual pause stays a pause', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const lesson = await Lesson.open(page);
    const scroll = (y: number) => page.evaluate((y) => scrollTo(0, y), y);
    await lesson.button('Autopilot').click();
    await scroll(4000);
    await lesson.is('paused');
    await scroll(0);
    await lesson.is('running');

    await lesson.press('p');
    await scroll(4000);
    await frames(page, 5);
    await scroll(0);
    await frames(page, 5);
    await lesson.is('paused');
  });
});

test('the canvas follows size, density and theme, with the same state', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.step(3);
  const session = await page.context().newCDPSession(page);
  const metrics = { width: 700, height: 900, deviceScaleFactor: 2, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  const density = (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth;
  await expect.poll(() => lesson.stage.locator('canvas').first().evaluate(density)).toBeCloseTo(2);

  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await expect.poll(() => lesson.colourAt(10.5 / 18, 9.5 / 18)).not.toBe('#17734a');
  expect(await lesson.colourAt(1.5 / 18, 0.5 / 18)).toBe('#12201a');
  expect(await lesson.tick()).toBe(3);
});

test('full screen fills the window, and gives it back', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.button('Full screen').click();
  await expect.poll(async () => (await lesson.stage.boundingBox())!.width).toBe(1440);
  await lesson.button('Leave full screen').click();
  await expect.poll(async () => (await lesson.stage.boundingBox())!.width).toBeLessThan(700);
});

test('a gamepad starts and steers', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await page.evaluate(() => {
    const pad = { axes: [0, 1], buttons: [] } as unknown as Gamepad;
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await lesson.is('over');
  // Down from row 9 takes eight moves, and the ninth meets the wall.
  expect(await lesson.tick()).toBe(9);
});

test('React commits when the HUD changes, and an idle game asks for no frames', async ({
  page,
}) => {
  await page.addInitScript(countWork);
  const lesson = await Lesson.open(page);
  const counts = (): Promise<Counts> => page.evaluate('counts');
  await page.evaluate('wait(10)');
  const idle = await counts();
  await page.evaluate('wait(20)');
  expect(await counts()).toEqual(idle);

  await lesson.press('Enter');
  await lesson.is('over');
  const played = await counts();
  expect(played.frames - idle.frames).toBeGreaterThan(15);
  // One as the game starts, and one as it ends.
  expect(played.commits - idle.commits).toBe(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the pad and swipes steer', async ({ page }) => {
    const lesson = await Lesson.open(page);
    await lesson.button('One step').tap();
    await lesson.button('Down').tap();
    await lesson.button('One step').tap();
    await expect(lesson.announcement).toContainText('column 9, row 10, heading down');

    const session = await page.context().newCDPSession(page);
    const { x, y } = (await lesson.stage.locator('canvas').first().boundingBox())!;
    await lesson.button('Play or resume').tap();
    for (const [type, across] of [
      ['touchStart', 200],
      ['touchMove', 150],
      ['touchMove', 100],
    ] as const) {
      const touchPoints = [{ x: x + across, y: y + 200 }];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    const tick = await lesson.tick();
    await expect.poll(() => lesson.tick(), { intervals: [20] }).toBeGreaterThan(tick);
    await lesson.press('p');
    await expect(lesson.announcement).toContainText('heading left');
  });

  test('the game docks while a listing is edited, and the text stays put', async ({ page }) => {
    const lesson = await Lesson.open(page);
    const advance = lesson.listing('snake/advance');
    await advance.root.evaluate((root) => root.scrollIntoView({ block: 'end' }));
    const before = await advance.root.boundingBox();
    await advance.root.locator('pre').tap();
    await expect(lesson.stage).toBeInViewport({ ratio: 1 });
    expect((await lesson.stage.boundingBox())!.height).toBeLessThan(240);
    expect(await advance.root.boundingBox()).toEqual(before);

    await page.getByRole('button', { name: 'Put the game back in its place' }).tap();
    await expect(lesson.stage).not.toBeInViewport();
  });
});

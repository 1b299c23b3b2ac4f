import type { Page } from '@playwright/test';
import lander from '../games/lander';
import { fingerprint } from '../lib/engine/hash';
import { replay } from '../lib/engine/replay';
import { startGame } from '../lib/engine/testing';
import { fastForward, fixSeed, type Script } from './support/fast-forward';
import { expect, expectAccessible, Lesson, test } from './support/lesson';

const FLIGHT: Script = {
  3: ['right', true],
  8: ['up', true],
  10: ['right', false],
  21: ['left', true],
  29: ['up', false],
  37: ['left', false],
};

async function seek(lesson: Lesson, tick: number) {
  await lesson.stage.getByRole('slider', { name: 'Position in the run' }).fill(String(tick));
  await expect(lesson.stage).toHaveAttribute('data-tick', String(tick));
}

async function crash(page: Page) {
  const lesson = await Lesson.open(page, 'lunar-lander');
  await page.getByRole('button', { name: 'Drop the craft' }).first().click();
  await lesson.is('over');
  return lesson;
}

for (const place of ['page', 'sandbox']) {
  test(`a recorded flight has the same hash in the ${place} as in Node`, async ({ page }) => {
    await fixSeed(page, 11);
    const lesson = await Lesson.open(page, 'lunar-lander');
    if (place === 'sandbox') {
      await lesson.listing('lander/gravity').prepend('// the same rules');
      await lesson.runs('edited');
    }
    const events = await fastForward(page, 60, FLIGHT);
    await lesson.is('paused');
    await lesson.button('State and plots').click();

    const start = startGame(lander, { seed: 11 });
    for (const tick of [700, 333, 1]) {
      await seek(lesson, tick);
      const { state } = replay(lander, start, events, tick);
      await expect(page.locator('[data-fingerprint]')).toHaveText(fingerprint(state));
      await expect(lesson.hud('vertical-speed')).toHaveAttribute('data-value', String(state.vy));
    }
  });
}

test('crash, lower gravity, and see the ghost land', async ({ page }) => {
  const lesson = await crash(page);
  const whatIf = page.locator('[data-what-if]');
  const gravity = lesson.listing('lander/gravity');
  await gravity.replace('state.settings.gravity', '0.5');
  // From rest at 5.2 m, the speed at the ground is the square root of 2 g h.
  await expect(whatIf).toContainText(/Crashed at 4\.1\sm\/s\..*Would have landed at 2\.3\sm\/s/);
  await expect(whatIf).toContainText('part at tick 1 ');
  await expect(lesson.hud('verdict')).toHaveAttribute('data-value', 'crashed');
  const isDrawn = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator('[data-ghost]').evaluate(isDrawn)).toBe(true);

  await gravity.replace('0.5', '1.25');
  await expect(whatIf).toContainText(/Would have crashed at 3\.6\sm\/s/);
  await gravity.button('Reset').click();
  await expect(whatIf).toHaveCount(0);

  await page.getByRole('slider', { name: 'Gravity' }).fill('0.3');
  await expect(whatIf).toContainText(/Would have landed at 1\.8\sm\/s/);
  await lesson.button('State and plots').click();
  await expect(page.locator('[data-plot]')).toHaveCount(2);
  await expectAccessible(page);

  await lesson.press('Enter');
  await expect(whatIf).toHaveCount(0);
  // The same drop again, under the slider's gravity.
  await expect(lesson.hud('verdict')).toHaveAttribute('data-value', 'landed');
});

test("the very first edit is compared with the autopilot's flight", async ({ page }) => {
  const lesson = await Lesson.open(page, 'lunar-lander', 'fr');
  await lesson.listing('lander/gravity').replace('state.settings.gravity', '3');
  await expect(page.locator('[data-what-if]')).toContainText(
    /Posé à \d,\d\sm\/s.*Se serait écrasé.*Les touches du pilote/,
  );
  await lesson.is('ready');
});

test('rewind a lost game of Snake, watch it again, and take over', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.step(10);
  await lesson.is('over');
  await lesson.press('b');
  await lesson.is('paused');
  await seek(lesson, 6);
  await lesson.step();
  await lesson.press('p');
  await lesson.is('over');

  await seek(lesson, 4);
  await lesson.press('ArrowUp');
  await lesson.is('over');
  await expect(lesson.hud('score')).not.toHaveText('0');
  await expect(lesson.hud('best')).toHaveText('0');
  await expect(lesson.stage.getByRole('slider')).toHaveAttribute('max', '14');

  await seek(lesson, 2);
  await lesson.stage.getByRole('combobox', { name: 'Speed' }).selectOption('0.5');
  await lesson.button('Take over from here').click();
  await lesson.is('running');
  await expect(lesson.button('Take over from here')).toHaveCount(0);
});

test('the inspector follows the timeline, and plots any number', async ({ page }) => {
  const lesson = await crash(page);
  await lesson.button('State and plots').click();
  await seek(lesson, 120);
  const speed = page.locator('[data-field="state.vy"]');
  await expect(speed).toHaveText('vy 1.620');
  await speed.click();
  const outline = await page.locator('[data-plot="state.vy"] path').getAttribute('d');
  // A steady acceleration is a straight line from the bottom left.
  const points = outline!.match(/[\d.]+ [\d.]+/g)!.map((pair) => pair.split(' ').map(Number));
  const slope = (100 - points.at(-1)![1]) / 100;
  expect(points.length).toBeGreaterThan(100);
  expect(slope).toBeGreaterThan(0.5);
  for (const [x, y] of points) expect(100 - y).toBeCloseTo(slope * x, 1);
});

test("the lab runs the reader's code on three screens", async ({ page }) => {
  const lesson = await Lesson.open(page, 'lunar-lander');
  await lesson.listing('lander/gravity').replace('state.settings.gravity', '2');
  await lesson.runs('edited');
  const lab = page.locator('[data-lab]');
  const altitudes = lab.locator('[data-reading="altitude"]');
  await lab.scrollIntoViewIfNeeded();
  await lab.getByRole('radio', { name: 'Fixed step' }).check();
  // Speed first, a fall of t seconds is g t (t + dt) / 2.
  await expect(altitudes).toHaveText(Array(3).fill(/^74\.958/), { timeout: 30_000 });
  await expect(lab.locator('[data-reading="frames"]')).toHaveText(['150', '300', '720']);

  await lab.getByRole('radio', { name: 'Variable dt' }).check();
  await lab.getByRole('button', { name: 'Hide the tab' }).click();
  await expect(lab).toContainText('Hidden for 10 s');
  await expect(altitudes).toHaveText(Array(3).fill(/^0\.000/));
});

test("the integrators' plot includes the reader's own", async ({ page }) => {
  const lesson = await Lesson.open(page, 'lunar-lander');
  const errors = page.locator('[data-integrator] dd');
  await page.locator('[data-integrators]').scrollIntoViewIfNeeded();
  await expect(errors).toHaveText([/^-6\.75/, /^6\.75/, /^0\.00/, /^6\.75/]);

  const advance = lesson.listing('lander/advance');
  await advance.replace('  move(state, dt);\n', '');
  await advance.replace('  applyGravity', '  move(state, dt);\n  applyGravity');
  await page.locator('[data-integrators]').scrollIntoViewIfNeeded();
  await page.getByRole('radio', { name: '1/60' }).check();
  await expect(errors).toHaveText([/^-13\.50/, /^13\.50/, /^0\.00/, /^-13\.50/]);
});

test('on the timeline, arrows nudge and Enter takes over', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const slider = lesson.stage.getByRole('slider');
  await lesson.step(6);
  await slider.click();
  await lesson.is('paused');
  await seek(lesson, 3);
  await page.keyboard.press('ArrowLeft');
  await expect(lesson.stage).toHaveAttribute('data-tick', '2');
  await expect(slider).toHaveAttribute('max', '6');
  await page.keyboard.press('Enter');
  await lesson.is('running');
  await expect(lesson.stage).toBeFocused();
});

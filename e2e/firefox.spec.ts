import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import lander from '../games/lander';
import snake from '../games/snake';
import type { Game } from '../lib/engine/game';
import { fingerprint } from '../lib/engine/hash';
import { advanceGame, startGame } from '../lib/engine/testing';
import { FIREFOX, FirefoxLesson } from './support/firefox';
import { PARTICLES_LISTING, playParticleJourney } from './support/particles';
import { Gateway } from './support/gateway';

const SEED = 7;

function fingerprintInNode(game: Game, tick: number): string {
  let moment = startGame(game, { seed: SEED });
  for (let i = 0; i < tick; i++) ({ moment } = advanceGame(game, moment, { autopilot: true }));
  return fingerprint(moment.state);
}

/** The autopilot plays in the page, then on in the sandbox. Both states must be Node's, to the bit. */
async function expectSameAsNode(lesson: FirefoxLesson, game: Game, listing: string, ticks: number) {
  await lesson.click('State and plots');
  await lesson.click('Autopilot');
  await lesson.has('status', 'running');
  await lesson.press('p');
  for (const code of ['shipped', 'edited']) {
    if (code === 'edited') await lesson.type(listing, 'void 0;');
    await lesson.has('code', code);
    await lesson.has('status', 'paused');
    const from = Number(await lesson.data('tick'));
    await lesson.press('p');
    await expect
      .poll(async () => Number(await lesson.data('tick')), { timeout: 30_000, intervals: [100] })
      .toBeGreaterThan(from + ticks);
    await lesson.press('p');
    await lesson.has('status', 'paused');
    const tick = Number(await lesson.data('tick'));
    await expect.poll(() => lesson.text('[data-fingerprint]')).toBe(fingerprintInNode(game, tick));
  }
}

test('Firefox plays, edits, stops runaway code, agrees with Node and works offline', async ({
  baseURL,
}) => {
  if (!FIREFOX) console.warn('Firefox was not found, so it is not tested. Set FIREFOX_PATH.');
  test.skip(!FIREFOX);
  test.slow();

  const gateway = new Gateway(baseURL!);
  await gateway.start();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1440, height: 900 });
    await page.evaluateOnNewDocument(`crypto.getRandomValues = (array) => array.fill(${SEED})`);
    const lesson = new FirefoxLesson(page);

    await test.step("Lander's state is Node's", async () => {
      await lesson.open(`${gateway.url}/en/lessons/lunar-lander`);
      await expectSameAsNode(lesson, lander as Game, 'lander/gravity', 240);
    });

    await test.step("Snake's state is Node's", async () => {
      await lesson.open(`${gateway.url}/en/lessons/snake`);
      await expectSameAsNode(lesson, snake as Game, 'snake/advance', 8);
    });

    await test.step('offline, a person plays', async () => {
      const isSaved = () => page.evaluate(async () => !!(await caches.match(location.pathname)));
      await expect.poll(isSaved, { timeout: 30_000 }).toBe(true);
      gateway.stop();
      await lesson.open(page.url());
      await lesson.has('code', 'edited');
      await lesson.press('Enter');
      await lesson.has('status', 'running');
      await lesson.press('ArrowUp');
      await lesson.has('status', 'over');
      expect(await lesson.text('[data-hud="verdict"]')).toMatch(/wall/i);
    });

    await test.step('runaway code is stopped, and the next edit works', async () => {
      const problem = () => lesson.text('[data-snippet="snake/advance"] [data-problem]');
      await lesson.click('Restart');
      await lesson.type('snake/advance', 'for (;;) {}');
      await expect.poll(problem).toContain('Line 2');
      await lesson.type(
        'snake/advance',
        'const spin = () => Promise.resolve().then(spin); spin();',
      );
      await expect.poll(problem).toContain('stopped');
      await lesson.type('snake/advance', 'state.score = 41;');
      await expect.poll(problem).toBeFalsy();
      await lesson.press('n');
      await expect.poll(() => lesson.text('[data-hud="score"]')).toContain('41');
    });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    gateway.stop();
  }
});

test('in Firefox, particles are pasted in, clicked, edited, rewound and shared', async ({
  baseURL,
}) => {
  test.skip(!FIREFOX);
  test.slow();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    const lesson = new FirefoxLesson(page);
    await lesson.open(`${baseURL}/en/lessons/snake`);
    const getBox = async () => (await (await page.$('[data-game] canvas'))!.boundingBox())!;
    const getPhase = () => page.$eval('[data-shared]', (card) => card.getAttribute('data-shared'));

    await playParticleJourney({
      write: (code) => lesson.rewrite(PARTICLES_LISTING, () => code),
      clickButton: (name) => lesson.click(name),
      press: (key) => lesson.press(key),
      getAttribute: (name) => lesson.data(name),
      async clickCanvas(x, y) {
        const box = await getBox();
        await page.mouse.click(box.x + x * box.width, box.y + y * box.height);
      },
      // A screenshot shows what the reader sees, whichever canvas it is on.
      async getColour(x, y) {
        const box = await getBox();
        const context = createCanvas(1, 1).getContext('2d');
        const screenshot = await loadImage(await page.screenshot({ captureBeyondViewport: false }));
        context.drawImage(
          screenshot,
          -Math.floor(box.x + x * box.width),
          -Math.floor(box.y + y * box.height),
        );
        return `#${Buffer.from(context.getImageData(0, 0, 1, 1).data).toString('hex', 0, 3)}`;
      },
      async openOwnLink() {
        await lesson.click('Share');
        const readLink = () =>
          page.evaluate(
            () =>
              document.querySelector<HTMLInputElement>('dialog :is([type="text"], [readonly])')
                ?.value,
          );
        await expect.poll(readLink).toContain('#share=');
        const link = (await readLink())!;
        await page.evaluate(() => localStorage.clear());
        await page.goto('about:blank');
        await lesson.open(link);
        await page.locator('::-p-xpath(//button[.="Run this code"])').click();
        await expect.poll(getPhase, { timeout: 30_000 }).not.toMatch(/asking|opening/);
        return getPhase();
      },
    });
  } finally {
    await browser.close();
  }
});

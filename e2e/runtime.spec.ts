import { expect, Lesson, test } from './support/lesson';
import { PARTICLES_LISTING, playParticleJourney } from './support/particles';
import { arrival, linkOf } from './support/share';

async function locateOnCanvas(lesson: Lesson, x: number, y: number): Promise<[number, number]> {
  const box = (await lesson.stage.locator('canvas').first().boundingBox())!;
  return [box.x + x * box.width, box.y + y * box.height];
}

/** Adds `code` above a listing's own text. */
async function addDeclarations(lesson: Lesson, id: string, code: string, body = '') {
  const listing = lesson.listing(id);
  const text = await listing.text();
  await listing.write(`${code}\n${text.replace('\n', () => `\n${body}\n`)}`);
  await lesson.runs('edited');
}

test('particles are pasted in, clicked, edited, rewound and shared', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await playParticleJourney({
    write: (code) => lesson.listing(PARTICLES_LISTING).write(code),
    clickButton: (name) => lesson.button(name).click(),
    clickCanvas: async (x, y) => page.mouse.click(...(await locateOnCanvas(lesson, x, y))),
    press: (key) => lesson.press(key),
    getAttribute: (name) => lesson.stage.getAttribute(`data-${name}`),
    getColour: (x, y) => lesson.colourAt(x, y),
    async openOwnLink() {
      const link = await linkOf(lesson.stage);
      await page.evaluate(() => localStorage.clear());
      await page.goto('about:blank');
      await page.goto(link);
      const { card, press } = arrival(page);
      await press('Run this code');
      await expect(card).not.toHaveAttribute('data-shared', /asking|opening/);
      return card.getAttribute('data-shared');
    },
  });
});

test('a key that the code uses goes to the game, and the keyboard can click', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const listeners = `let score = 0;
document.addEventListener('keydown', (event) => { if (event.code === 'Space') score += 1; });
onclick = ({ clientX }) => (score += Math.round((100 * clientX) / innerWidth));`;
  await addDeclarations(lesson, 'snake/advance', listeners, 'state.score = score;');
  await lesson.step();
  await lesson.press('Space', 'Space');
  await lesson.is('paused');
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('2');

  await lesson.press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+Space');
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('57');

  await lesson.button('State and plots').click();
  await expect(lesson.stage.locator('[data-field="variables.score"]')).toContainText('57');
});

test("a reader's readouts, settings and controls show on the stage", async ({ page }) => {
  const lesson = await Lesson.open(page);
  await page.getByRole('link', { name: 'Open the workshop' }).click();
  await page.getByRole('tab', { name: /^index\.ts/ }).click();
  const index = lesson.listing('games/snake/index.ts');
  await index.open();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(`const { hud } = snake;
snake.hud = (state) => ({ ...hud(state), bonus: 2 * state.settings.luck });
snake.readouts = { bonus: { digits: 1, unit: 'pt' } };
snake.settings = { luck: { initial: 3, min: 0, max: 9, step: 1 } };
snake.controls = { buttons: ['up', 'down'], hold: false };`);

  await expect(lesson.hud('bonus')).toHaveText('6.0\u00a0pt');
  await expect(lesson.stage.locator('[data-part="pad"] button')).toHaveCount(2);
  await lesson.stage.getByRole('slider', { name: 'luck' }).fill('7');
  await expect(lesson.hud('bonus')).toHaveText('14.0\u00a0pt');
});

test('an image is drawn, and a sound plays live but not in a rewind', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      document.body.dataset.tones = String(Number(document.body.dataset.tones ?? 0) + 1);
      start.apply(this, args);
    };
  });
  const lesson = await Lesson.open(page);
  const url = await page.evaluate(() => {
    const context = document.createElement('canvas').getContext('2d')!;
    context.fillStyle = '#123456';
    context.fillRect(0, 0, 300, 150);
    return context.canvas.toDataURL();
  });
  await lesson.listing('snake/draw-fruit').write(`const image = new Image();
image.src = '${url}';
export const drawFruit = (context) => context.drawImage(image, 0, 0, 4, 4);`);
  await expect.poll(() => lesson.colourAt(0.1, 0.1)).toBe('#123456');

  const beep =
    'const tone = audio.createOscillator(); tone.connect(audio.destination); tone.start(); tone.stop(audio.currentTime + 0.1);';
  await addDeclarations(lesson, 'snake/advance', 'const audio = new AudioContext();', beep);
  await lesson.step(3);
  await expect(page.locator('body')).toHaveAttribute('data-tones', '3');
  await lesson.press('b', 'b', 'n', 'n', 'n');
  await expect(lesson.stage).toHaveAttribute('data-tick', '4');
  await expect(page.locator('body')).toHaveAttribute('data-tones', '4');
});

test('an edit that cannot be patched in replays the run, and says so', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await addDeclarations(
    lesson,
    'snake/advance',
    'const next = (() => { let n = 0; return () => (n += 1); })();',
    'state.score = next();',
  );
  await lesson.step(3);
  await lesson.listing('snake/advance').replace('n += 1', 'n += 10');
  await expect(lesson.stage.locator('[data-reexecuted]')).toBeVisible();
  await expect(lesson.hud('score')).toHaveText('30');
  expect(await lesson.tick()).toBe(3);
});

test("Breakout's paddle follows the pointer, in shipped and in edited code", async ({ page }) => {
  const lesson = await Lesson.open(page, 'breakout');
  await lesson.button('State and plots').click();
  const paddle = lesson.stage.locator('[data-field="state.paddleX"]');
  await expect(paddle).toBeVisible();
  await page.mouse.click(...(await locateOnCanvas(lesson, 0.2, 0.5)));
  await lesson.is('running');
  await expect(paddle).toContainText(/ (19\.9|20)/);

  await lesson.listing('breakout/reflect').prepend('// no change');
  await lesson.runs('edited');
  await lesson.press('p');
  await lesson.is('running');
  await page.mouse.move(...(await locateOnCanvas(lesson, 0.7, 0.5)));
  await expect(paddle).toContainText(/ (69\.9|70)/);
});

import type { Page } from '@playwright/test';
import { expect, expectAccessible, frames, Lesson, test } from './support/lesson';

// A figure that stands still gives exact readings, and leaves the machine to the test.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

class Figure extends Lesson {
  static async open(page: Page, locale = 'en') {
    await super.open(page, 'tornado', locale);
    return new Figure(page);
  }

  /** Presses one of the lesson's set-up buttons, and stops the air. */
  async setUp(label: string, nth = 0) {
    await this.page.getByRole('button', { name: label }).nth(nth).click();
    await this.is('running');
    await this.press('p');
    await this.is('paused');
  }

  reads(name: string, value: number, digits = 3) {
    const reading = async () => Number(await this.hud(name).getAttribute('data-value'));
    return expect.poll(reading).toBeCloseTo(value, digits);
  }

  /** A place on the page, as shares of a panel's width and height. */
  async point(panel: string, across: number, down: number): Promise<[number, number]> {
    const box = (await this.stage.locator(`[data-panel="${panel}"]`).boundingBox())!;
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** The canvas's pixels under each panel. */
  async pictures() {
    const boxes = await this.stage.locator('[data-panel]').evaluateAll((panels: HTMLElement[]) =>
      panels.map((panel) => ({
        name: panel.dataset.panel!,
        box: [panel.offsetLeft, panel.offsetTop, panel.offsetWidth, panel.offsetHeight] as const,
      })),
    );
    return (await this.findVisibleCanvas()).evaluate((canvas: HTMLCanvasElement, boxes) => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      context.drawImage(canvas, 0, 0);
      const means = boxes.map(({ name, box }) => {
        const { data } = context.getImageData(...box);
        return [name, data.reduce((sum, byte) => sum + byte, 0) / data.length];
      });
      return Object.fromEntries(means) as Record<string, number>;
    }, boxes);
  }

  slider(name: string) {
    return this.stage.getByRole('slider', { name });
  }

  term(name: string) {
    return this.page.locator(`article [data-term="${name}"]`);
  }
}

test('an edit to the swirl changes the probe, the formula, both slices and both plots', async ({
  page,
}) => {
  const figure = await Figure.open(page);
  await figure.setUp('Show the swirl');
  await figure.reads('swirl', 29);
  const tick = await figure.tick();
  const before = await figure.pictures();

  const swirl = figure.listing('tornado/swirl');
  await swirl.replace('peak * (1', '0.25 * peak * (1');
  await figure.runs('edited');
  await figure.reads('swirl', 7.25);
  await expect(figure.term('around')).toHaveText('7.3 m/s');
  expect(await figure.tick()).toBe(tick);
  // Weaker wind is paler, and leaves less under each curve.
  const after = await figure.pictures();
  for (const panel of ['plan', 'section', 'radial', 'column']) {
    expect(after[panel] - before[panel], panel).toBeGreaterThan(0.5);
  }

  await swirl.button('Reset').click();
  await figure.reads('swirl', 29);
});

test('after a drag under edited code, the full picture comes back', async ({ page }) => {
  const figure = await Figure.open(page);
  await figure.setUp('Show the swirl');
  const before = await figure.pictures();
  await figure.listing('tornado/swirl').prepend('// The same wind.');
  await figure.runs('edited');

  await figure.stage.evaluate((stage) => {
    for (const code of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowDown']) {
      stage.dispatchEvent(new KeyboardEvent('keydown', { code, key: code }));
    }
  });
  await figure.reads('swirl', (29 * 5) / 6);
  await expect(figure.stage).toContainText('the probe is 5');
  await expect.poll(async () => (await figure.pictures()).section).toBeCloseTo(before.section, 0);
});

test('a swirl that is not a number is refused, and the last good wind blows on', async ({
  page,
}) => {
  const figure = await Figure.open(page);
  await figure.setUp('Show the swirl');
  const swirl = figure.listing('tornado/swirl');
  await swirl.replace('peak * (1', 'NaN * (1');
  await expect(swirl.problem).toBeVisible();
  await figure.reads('swirl', 29);
});

test('each step sets up the figure with the numbers that its text quotes', async ({ page }) => {
  const figure = await Figure.open(page);
  for (const [label, name, value] of [
    ['Show the arrows', 'speed', 17.9],
    ['Show the ring', 'vertical', 17.4],
    ['Probe the middle of an EF4', 'vertical', -22.5],
    ['Zoom in on the corner', 'vertical', 23.2],
    ['Send it north', 'speed', 39],
    ['Bring two together', 'swirl', 0],
  ] as const) {
    await page.getByRole('button', { name: label }).click();
    await figure.reads(name, value, 1);
  }
});

test('the pitfalls run, and can be switched off', async ({ page }) => {
  const figure = await Figure.open(page);
  const wrong = page.getByRole('button', { name: 'Run the wrong code' });
  await wrong.nth(0).click();
  await expect(figure.hud('speed')).toHaveText('NaN');
  await wrong.nth(1).click();
  await figure.reads('speed', 3.6, 1);
  await wrong.nth(2).click();
  await figure.reads('vertical', 0.2, 1);
  await figure.button('No corner flow: switch off').click();
  await figure.reads('vertical', 19.3, 1);
});

test('the pointer moves the probe on any panel, and drags both cuts', async ({ page }) => {
  const figure = await Figure.open(page);
  await figure.setUp('Show the swirl');
  const bearing = figure.slider('Bearing');
  const height = figure.slider('Height');

  // Each panel is 48 m across, so a quarter of it is two radii.
  await page.mouse.click(...(await figure.point('radial', 0.75, 0.5)));
  await figure.reads('swirl', 29 * 2 ** -0.7, 0);
  await page.mouse.click(...(await figure.point('plan', 0.75, 0.25)));
  await expect(bearing).toHaveAttribute('aria-valuenow', '45');
  await page.mouse.click(...(await figure.point('section', 0.625, 0.5)));
  await expect(figure.term('radii')).toHaveText(/^(0\.9[789]|1\.0[0-3])$/);
  await expect(figure.term('height')).toHaveText('0.58');

  for (const [handle, to, value] of [
    [bearing, await figure.point('plan', 0.5, 0.9), '180'],
    [height, await figure.point('section', 0.5, 1.02), '0'],
  ] as const) {
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
    await expect(handle).toHaveAttribute('aria-valuenow', value);
  }
});

test('the keyboard moves the probe, the cuts and the zoom, and the page stays put', async ({
  page,
}) => {
  const figure = await Figure.open(page);
  await figure.setUp('Show the swirl');
  const scroll = await page.evaluate(() => scrollY);
  await figure.press('ArrowLeft', 'ArrowLeft', 'KeyA');
  await figure.reads('swirl', 14.5);
  await figure.press('ArrowUp', 'ArrowUp', 'ArrowDown', 'Shift+ArrowRight');
  await expect(figure.slider('Height')).toHaveAttribute('aria-valuenow', '2');
  await figure.slider('Bearing').press('ArrowUp');
  await expect(figure.slider('Bearing')).toHaveAttribute('aria-valuenow', '100');
  for (const [name, key, value] of [
    ['Bearing', 'End', '359'],
    ['Bearing', 'Home', '0'],
    ['Height', 'End', await figure.slider('Height').getAttribute('aria-valuemax')],
    ['Height', 'Home', '0'],
  ]) {
    await figure.slider(name).press(key);
    await expect(figure.slider(name)).toHaveAttribute('aria-valuenow', value);
  }
  await figure.press('-', '-');
  await expect(figure.stage.getByText('8 R', { exact: true }).first()).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
});

test('ratings, sliders and switches act at once, from the stage or the text', async ({ page }) => {
  const figure = await Figure.open(page);
  await figure.setUp('Zoom in on the corner');
  await page.getByRole('checkbox', { name: 'Corner flow' }).first().uncheck();
  await figure.reads('vertical', 0.61, 2);

  await figure.stage.getByRole('radio', { name: 'EF5' }).check();
  await expect(figure.term('radius')).toHaveText('32.8 m');
  await page.getByRole('slider', { name: 'Ground', exact: true }).fill('170');
  await expect(figure.term('column')).toHaveText('40.0 m');
  await expect(figure.stage).toContainText('One tornado, an EF5, with a core radius of 32.8');

  await figure.button('Settings').click();
  await figure.button('Reset the figure').click();
  await expect(figure.stage.getByRole('radio', { name: 'EF4' })).toBeChecked();
});

test('tornadoes are added, dragged and removed', async ({ page }) => {
  const figure = await Figure.open(page);
  await figure.setUp('Bring two together');
  const tornadoes = figure.stage.getByRole('button', { name: /^Tornado \d/ });
  await figure.reads('swirl', 0);

  // On top of the first, the second doubles its wind at the probe, 30 m away and 60 m up.
  await tornadoes.nth(1).hover();
  await page.mouse.down();
  await page.mouse.move(...(await figure.point('plan', 0.3, 0.5)), { steps: 3 });
  await page.mouse.up();
  const alone = 38 * (1 - (0.2 * 60) / 119) * (30 / 9) ** -0.7;
  await figure.reads('swirl', 2 * alone, 0);

  const add = page.getByRole('button', { name: 'Add a tornado' });
  await add.click();
  await add.click();
  await expect(tornadoes).toHaveCount(4);
  await expect(add).toBeDisabled();
  await tornadoes.nth(3).press('Delete');
  await expect(figure.stage).toBeFocused();
  for (const left of [2, 0]) {
    await page.getByRole('button', { name: 'Remove', exact: true }).click();
    await expect(tornadoes).toHaveCount(left);
  }
  await figure.reads('swirl', alone, 0);
});

test('rewinding brings back the settings of the time, and a move carries on from them', async ({
  page,
}) => {
  const figure = await Figure.open(page);
  const rating = (name: string) => figure.stage.getByRole('radio', { name });
  await figure.step(3);
  await rating('EF1').check();
  await figure.step(3);
  await figure.stage.getByRole('group', { name: 'Timeline' }).getByRole('slider').fill('1');
  await expect(rating('EF4')).toBeChecked();

  await figure.slider('Bearing').press('ArrowUp');
  await expect(figure.slider('Bearing')).toHaveAttribute('aria-valuenow', '75');
  await figure.step(5);
  await expect(rating('EF4')).toBeChecked();
  await expect(figure.term('radius')).toHaveText('25.0 m');
});

test('the air flows by itself, unless the reader prefers reduced motion', async ({ page }) => {
  const figure = await Figure.open(page);
  await frames(page, 5);
  await figure.is('ready');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await figure.is('running');
  await figure.keepsMoving();
});

test.describe('on a phone, in French', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a control in the text docks the figure, and a tap moves the probe', async ({ page }) => {
    const figure = await Figure.open(page, 'fr');
    await page.locator('article').getByRole('radio', { name: 'EF0' }).first().tap();
    await expect(figure.stage.locator('canvas')).toBeInViewport({ ratio: 0.99 });
    await expect(figure.term('radius')).toHaveText('6,0 m');
    await expect(figure.stage.locator('[data-panel="column"]')).toHaveCount(0);
    await page.touchscreen.tap(...(await figure.point('section', 0.05, 0.4)));
    await figure.reads('speed', 0);
  });
});

for (const [colorScheme, locale, pages] of [
  ['light', 'fr', ['Formule', 'Réglages']],
  ['dark', 'en', ['Formula', 'Settings']],
] as const) {
  test(`axe finds nothing in the ${colorScheme} theme, with each drawer open`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const figure = await Figure.open(page, locale);
    await figure.button(pages[0]).click();
    await expectAccessible(page);
    await figure.button(pages[1]).click();
    await figure.button(locale === 'fr' ? 'Ajouter une tornade' : 'Add a tornado').click();
    await expectAccessible(page);
  });
}

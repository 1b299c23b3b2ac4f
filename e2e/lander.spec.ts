import type { Page } from '@playwright/test';
import { expect, expectAccessible, Lesson, test } from './support/lesson';

const NOW = Date.parse('2030-07-20T20:17:00Z');

const stageOf = (page: Page) => new Lesson(page).stage;
const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first();

const open = (page: Page, locale = 'en') => Lesson.open(page, 'lunar-lander', locale);

/** From here on the game moves only in `page.clock.runFor`, so a busy machine changes nothing. */
async function openFrozen(page: Page): Promise<Lesson> {
  await page.clock.install({ time: NOW });
  const lesson = await open(page);
  await page.clock.pauseAt(NOW + 600_000);
  return lesson;
}

function readHud(page: Page) {
  return stageOf(page).evaluate((stage: HTMLElement) => {
    const read = (name: string) =>
      Number(stage.querySelector<HTMLElement>(`[data-hud="${name}"]`)!.dataset.value);
    return {
      status: stage.dataset.status,
      tick: Number(stage.dataset.tick),
      altitude: read('altitude'),
      verticalSpeed: read('vertical-speed'),
      horizontalSpeed: read('horizontal-speed'),
      tilt: read('tilt'),
      fuel: read('fuel'),
    };
  });
}

async function editGravity(page: Page, value: string): Promise<void> {
  const lesson = new Lesson(page);
  await lesson.listing('lander/gravity').replace('state.settings.gravity', value);
  await lesson.runs('edited');
}

const expectVerdict = (page: Page, outcome: string) =>
  expect(page.locator('[data-hud="verdict"]')).toHaveAttribute('data-value', outcome, {
    timeout: 60_000,
  });

test('a pilot lands with real key events, by the instruments alone', async ({ page }) => {
  test.slow();
  const lesson = await openFrozen(page);
  await lesson.press('Enter');
  await lesson.is('running');

  const hold = (key: string, down: boolean) => page.keyboard[down ? 'down' : 'up'](key);
  const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value));
  let toPad = 36;
  let lastTick = 0;

  for (let hud = await readHud(page); hud.status === 'running'; hud = await readHud(page)) {
    toPad -= (hud.horizontalSpeed * (hud.tick - lastTick)) / 120;
    lastTick = hud.tick;
    const drift = Math.abs(toPad) < 5 ? 0 : clamp(toPad / 6, 3);
    const lean = hud.altitude < 3 ? 0 : clamp(12 * (drift - hud.horizontalSpeed), 20);
    const turn = lean - (hud.tilt * 180) / Math.PI;
    await hold('ArrowUp', hud.verticalSpeed > 1.7 + hud.altitude / 6);
    await hold('ArrowLeft', turn < -4);
    await hold('ArrowRight', turn > 4);
    await page.clock.runFor(64);
    await hold('ArrowLeft', false);
    await hold('ArrowRight', false);
    await page.clock.runFor(64);
  }

  await expectVerdict(page, 'landed');
  await expect(page.locator('[data-condition][data-holds="true"]')).toHaveCount(4);
  await expect(stageOf(page).locator('[data-mark="safe"]')).toHaveCount(3);
});

test('a crash names its cause, and lower gravity turns it into a landing', async ({ page }) => {
  await open(page);
  await button(page, 'Drop the craft').click();
  await expectVerdict(page, 'crashed');
  await expect(page.locator('[data-condition]')).toHaveText([
    /Feet 11\.0\sm inside the pad Condition met/,
    /Descent 4\.10\sm\/s max 3\.0\sm\/s Condition missed/,
    /Drift 0\.00\sm\/s max 1\.2\sm\/s Condition met/,
    /Tilt 0\.0° max 6° Condition met/,
  ]);

  await editGravity(page, '0.5');
  await button(page, 'Drop the craft').click();
  await expectVerdict(page, 'landed');
  expect((await readHud(page)).verticalSpeed).toBeCloseTo(Math.sqrt(2 * 0.5 * 5.2), 1);
});

test('a pitfall runs from its button, and its remedy switches it off', async ({ page }) => {
  const lesson = await open(page);
  await button(page, 'Look away for 12\u00a0s').click();
  await expectVerdict(page, 'crashed');
  await button(page, 'Skid to the left').click();
  await expectVerdict(page, 'landed');
  await button(page, 'Look away again').click();
  await lesson.is('paused');
  await lesson.runs('shipped');
  expect((await readHud(page)).altitude).toBeCloseTo(100, 1);
});

test('the terrain reshapes itself as the reader types', async ({ page }) => {
  const lesson = await open(page);
  const { altitude } = await readHud(page);
  await lesson.listing('lander/hills').replace('[108, 120, 138, 112]', '[78, 90, 108, 82]');
  await expect.poll(async () => (await readHud(page)).altitude).toBeLessThan(altitude);
  await lesson.is('ready');
});

test('a slider acts on the flight under way, and can be reset', async ({ page }) => {
  await open(page);
  await button(page, 'One step').click();
  await page.getByRole('slider', { name: 'Gravity' }).fill('6');
  await button(page, 'One step').click();
  await button(page, 'Reset the settings').click();
  await button(page, 'One step').click();
  await expect(stageOf(page)).toHaveAttribute('data-tick', '3');
  await expect
    .poll(async () => (await readHud(page)).verticalSpeed)
    .toBeCloseTo((1.62 + 6 + 1.62) / 120, 9);
});

test('sound is off until asked for, and then follows the engine', async ({ page }) => {
  // Listens in on all that the page sends to its speakers.
  await page.addInitScript(() => {
    const meters: AnalyserNode[] = [];
    window.AudioContext = class extends AudioContext {
      readonly meter = new AnalyserNode(this);
      constructor() {
        super();
        meters.push(this.meter);
        Object.defineProperty(this, 'destination', { value: this.meter });
      }
    };
    Object.assign(window, { meters });
  });
  const listen = () =>
    page.evaluate(() =>
      (window as unknown as { meters: AnalyserNode[] }).meters.map((meter) => {
        const wave = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(wave);
        if (meter.context.state === 'closed') return 'closed';
        return Math.max(...wave) > 0.02 ? 'loud' : 'quiet';
      }),
    );

  await open(page);
  await stageOf(page).focus();
  await page.keyboard.down('ArrowUp');
  await expect.poll(async () => (await readHud(page)).fuel).toBeLessThan(20);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  expect(await listen()).toEqual([]);

  await button(page, 'Sound').click();
  await page.keyboard.down('ArrowUp');
  await expect.poll(listen).toEqual(['loud']);
  await page.keyboard.press('p');
  await expect.poll(listen).toEqual(['quiet']);
  await button(page, 'Sound').click();
  await expect.poll(listen).toEqual(['closed']);
});

test('the thrust diagram follows the pointer and the keys', async ({ page }) => {
  await open(page);
  const handle = page.getByRole('slider', { name: 'Angle of thrust' });
  const figure = page.locator('figure', { has: handle });
  await handle.hover();
  const box = (await figure.getByRole('group').boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(box.x, box.y + box.height / 2);
  await page.mouse.up();
  await expect(handle).toHaveAttribute('aria-valuenow', '-90');
  await expect(figure).toContainText(/-4\.00\sm\/s².*Gravity wins/);

  await handle.press('PageUp');
  await handle.press('PageUp');
  await handle.press('ArrowRight');
  await expect(handle).toHaveAttribute('aria-valuenow', '-59');
  await expect(figure).toContainText('The engine wins');
});

test('a gamepad steers with its stick and burns with its trigger', async ({ page }) => {
  const lesson = await openFrozen(page);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7 }));
    navigator.getGamepads = () => [{ buttons, axes: [-1, 0] } as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.clock.runFor(50);
  await lesson.is('running');
  await page.clock.runFor(1000);
  const { tilt, fuel } = await readHud(page);
  expect(tilt).toBeLessThan(-0.3);
  expect(fuel).toBeLessThan(19.6);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('two thumbs steer and burn at once', async ({ page }) => {
    await open(page);
    await stageOf(page).scrollIntoViewIfNeeded();
    const touchPoints = [];
    for (const [id, name] of ['Tilt right', 'Fire the engine'].entries()) {
      const { x, y } = (await button(page, name).boundingBox())!;
      touchPoints.push({ id, x: x + 20, y: y + 20 });
    }
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect.poll(async () => (await readHud(page)).tilt).not.toBe(0);
    await expect.poll(async () => (await readHud(page)).fuel).toBeLessThan(19.8);
  });
});

for (const [locale, colorScheme, drop] of [
  ['en', 'light', 'Drop the craft'],
  ['fr', 'dark', 'Lâcher le module'],
] as const) {
  test(`axe finds nothing in ${locale}, ${colorScheme}, with a verdict on show`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await open(page, locale);
    await button(page, drop).click();
    await expectVerdict(page, 'crashed');
    await expectAccessible(page);
  });
}

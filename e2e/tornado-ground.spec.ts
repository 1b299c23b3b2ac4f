import { chromium } from '@playwright/test';
import { launchWith } from './support/chromium';
import { Ground } from './support/ground';
import { expect, expectAccessible, frames, test } from './support/lesson';
import { SOFTWARE_WEBGPU } from './support/webgpu';

// The slices then stand still, and leave the machine to the ground.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the ground loads when its steps come, is played, rewound, and rests out of sight', async ({
  page,
}) => {
  // As over plain HTTP.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'gpu'));
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      document.documentElement.dataset.batches = String(performance.now());
      postMessage.apply(this, args);
    };
  });
  const ground = await Ground.open(page);
  await expect(page.locator('[data-game]')).toHaveCount(1);
  await page.locator('#walkers').evaluate((heading) => heading.scrollIntoView());
  await ground.usesPath('pool', 'absent');
  await expect(ground.stage).toBeInViewport({ ratio: 1 });
  expect(await ground.dustPixels()).toBeGreaterThan(1000);

  await ground.stage.focus();
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => ground.tick()).toBeGreaterThan(10);
  await page.keyboard.up('ArrowUp');
  await ground.press('p');
  await expect(ground.announcement).toContainText(/and -?\d+ m north/);
  await expect(ground.announcement).not.toContainText('and 4 m north');

  await ground.stage.getByRole('radio', { name: 'EF5' }).check();
  await ground.press('p');
  await expect(ground.hud('verdict')).toHaveText(/^The wind was too much|^You were struck/, {
    timeout: 30_000,
  });
  await ground.stage.getByRole('slider').press('Home');
  await expect(ground.hud('health')).toHaveAttribute('data-value', '100');
  await expect(ground.stage.getByRole('radio', { name: 'EF1' })).toBeChecked();
  await page.locator('#pitfall-sweep').evaluate((heading) => heading.scrollIntoView());
  await expectAccessible(page);

  await ground.setUp('Move the dust');
  await page.locator('#swirl').evaluate((heading) => heading.scrollIntoView());
  await expect(ground.stage).toBeHidden();
  await ground.is('paused');
  await frames(page, 5);
  const batches = await page.locator('html').getAttribute('data-batches');
  await frames(page, 20);
  await expect(page.locator('html')).toHaveAttribute('data-batches', batches!);
});

test('an edit to the field reaches the walker and the dust, in the sandbox', async ({ page }) => {
  const ground = await Ground.open(page);
  await ground.setUp('Move the dust');
  await ground.press('p');
  await ground.button('Autopilot').click();
  await ground.button('Restart').click();
  await ground.is('ready');
  await expect.poll(() => ground.dustPixels(0.6)).toBeGreaterThan(200);
  const wind = await ground.value('wind');

  await ground.page.locator('[data-snippet="tornado/inflow"]').last().locator('pre').click();
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('export const inflow = (around: number) => 9 * around;');
  await ground.runs('edited');
  await ground.usesPath('sandbox', 'edited');
  await expect(ground.diagnostics).toContainText('sandboxed worker');
  await expect.poll(() => ground.value('wind')).toBeGreaterThan(4 * wind);
  await expect.poll(() => ground.dustPixels(0.35)).toBeLessThan(20);

  // No block is flying yet, so only the dust can run into this.
  const drag = ground.listing('tornado/drag');
  await drag.replace('return', 'while (true) {}\n  return');
  await expect(drag.problem).toContainText(/loop/i);
  await ground.step(2);
});

test('on a phone, a suggestion docks the ground scene', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const ground = await Ground.open(page, 'fr');
  await ground.setUp('Montrer le balayage');
  await expect(ground.stage).toBeInViewport({ ratio: 1 });
  await expect.poll(() => ground.value('torn'), { timeout: 20_000 }).toBeGreaterThan(0);
  await expect(ground.hud('torn')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

const gpuTest = test.extend({
  context: async ({ baseURL }, run) => {
    const browser = await chromium.launch(launchWith(...SOFTWARE_WEBGPU));
    const viewport = { width: 1000, height: 700 };
    await run(await browser.newContext({ baseURL, viewport, reducedMotion: 'reduce' }));
    await browser.close();
  },
});

gpuTest(
  'the GPU draws without a read-back, and survives being switched off or lost',
  async ({ page }) => {
    await page.addInitScript(() => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function () {
        return (globalThis.device = await requestDevice.call(this));
      };
      GPUBuffer.prototype.mapAsync = () => Promise.reject(reportError('A buffer was read back.'));
    });
    const ground = await Ground.open(page);
    await page.getByRole('radio', { name: 'On the ground' }).check();
    await ground.usesPath('gpu');
    await expect(ground.diagnostics).toContainText('imitated in software');
    await expect(ground.diagnostics).toHaveAttribute('data-cpu', '0');

    const layer = ground.stage.locator('[data-dust=gpu]');
    const clip = (await layer.boundingBox())!;
    const withDust = await page.screenshot({ clip });
    const without = await page.screenshot({ clip, style: '[data-dust] { opacity: 0 }' });
    expect(withDust.equals(without)).toBe(false);

    await ground.button('Settings').click();
    const useGpu = ground.stage.getByLabel('Use the GPU');
    await useGpu.uncheck();
    await ground.usesPath('pool', 'off');
    await useGpu.check();
    await ground.usesPath('gpu');
    await ground.step(2);

    const shownAtOnce = await page.evaluate(async () => {
      globalThis.device.destroy();
      await globalThis.device.lost;
      return document.querySelector<HTMLElement>('[data-dust]:not([hidden])')!.dataset.dust;
    });
    expect(shownAtOnce).toBe('cpu');
    expect(await ground.dustPixels()).toBeGreaterThan(1000);
    await ground.usesPath('pool', 'lost');
  },
);

gpuTest('both processors give the same wind, and nearly the same flight', async ({ page }) => {
  await Ground.open(page);
  const compare = page.locator('[data-compare]');
  await compare.getByRole('button', { name: 'Compare' }).click();
  await expect(compare).toHaveAttribute('data-compare', 'done', { timeout: 50_000 });
  await expect(compare).toContainText('WebGPU in software');

  const difference = Number(
    await compare.locator('[data-wind-difference]').getAttribute('data-wind-difference'),
  );
  expect(difference).toBeGreaterThan(0);
  expect(difference).toBeLessThan(1e-4);
  // After ten seconds of flight, a typical piece is within a centimetre.
  const typical = compare.getByRole('row', { name: 'Typical piece' }).getByRole('cell');
  await expect(typical.last()).toHaveText(/^([\d.]+\sµm|\d(\.\d)?\smm)$/);
  await expect(compare.locator('svg[height]:has([data-series="1"] circle)')).toHaveCount(2);
});

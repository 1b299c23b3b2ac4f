import type { Locator } from '@playwright/test';
import type { Bench } from '../support/bench';
import { createProbeScript } from '../support/probe';
import { median, type Row, type Suite } from '../support/rows';

const FRAME_MS = 1000 / 60;
const MOVES = 120;
/** Left out of the figures, while the code is still being compiled. */
const WARM_UP = 30;

/** Moves a slider once a frame. Gives the time from each move until its picture's pixels exist. */
function timeMoves(slider: Locator): Promise<number[]> {
  return slider.evaluate(async (input: HTMLInputElement, moves) => {
    // React ignores a value that was set through the element's own property.
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!;
    const times: number[] = [];

    for (let move = 0; move < moves; move++) {
      await new Promise(requestAnimationFrame);
      const startMs = performance.timeOrigin + performance.now();
      setValue.call(input, 55 + (move % 40));
      input.dispatchEvent(new Event('input', { bubbles: true }));
      const { atMs } = await window.benchProbe.waitForPicture(startMs);
      times.push(atMs - startMs);
    }
    return times;
  }, WARM_UP + MOVES);
}

async function measure(bench: Bench, four: boolean, edited: boolean): Promise<Row[]> {
  const page = await bench.newPage();
  await page.addInitScript(createProbeScript());
  await page.goto(`${bench.site}/en/lessons/tornado`, { waitUntil: 'networkidle' });
  const stage = page.locator('[data-game]').first();
  if (four) await page.getByRole('button', { name: 'Start an outbreak' }).click();
  if (edited) {
    await page.locator('[data-snippet="tornado/swirl"] pre').click();
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.type(' ');
    await page.waitForSelector('[data-code="edited"]');
  }
  // Paused, each move has a picture of its own. Running, it would wait for the next frame's.
  await stage.getByRole('button', { name: 'Pause' }).click();
  await stage.getByRole('button', { name: 'Settings' }).click();
  const times = (await timeMoves(stage.getByRole('slider', { name: 'Peak wind' }))).slice(WARM_UP);
  await page.close();

  const name = `${four ? 'four tornadoes' : 'one tornado'}, ${edited ? 'edited' : 'shipped'}`;
  const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * MOVES)];
  return [
    {
      measure: `slider to both slices: ${name}`,
      value: median(times),
      unit: 'ms',
      target: { atMost: FRAME_MS },
    },
    { measure: '  95th percentile', value: slow, unit: 'ms' },
  ];
}

const slices: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const edited of [false, true]) {
    for (const four of [false, true]) rows.push(...(await measure(bench, four, edited)));
  }
  return rows;
};

export default slices;

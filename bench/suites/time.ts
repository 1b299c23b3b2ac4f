import type { Page } from '@playwright/test';
import { fastForward, type Script } from '@/e2e/support/fast-forward';
import type { Bench } from '../support/bench';
import { catchFailure, MeasurementFailure } from '../support/failure';
import { createProbeScript } from '../support/probe';
import { waitUntilIdle } from '../support/processor-time';
import { median, type Row, type Suite } from '../support/rows';
import { getLastTick, timeSeek } from '../support/seeks';
import { assertCode, getStage, replaceListing } from '../support/stage';

const FRAME_MS = 1000 / 60;
const MAX_REEXECUTION_MS = 1000;
const SNAPSHOT_SEEK_COUNT = 60;
const REEXECUTED_SEEK_COUNT = 7;
const EDITS = 15;
const RUNS = { '10-second': 10, '10-minute': 600 };
const TICKS_PER_SECOND = 120;
/** The viewport's width while a run is produced. */
const NARROW_WIDTH = 240;
/** The HUD is rendered after `data-tick` is written. */
const HUD_RENDER_MS = 300;
const COUNTS_PER_FUEL_UNIT = 10_000;
const EDITED_SPEED_FACTOR = 10;

type Code = 'shipped' | 'edited';

/** Each frame of edited code is a round trip to the worker, so this runs more ticks in each. */
const FAST_CLOCK_EDIT = `export function spendTime(reserveMs, elapsedMs, game) {
  reserveMs += ${EDITED_SPEED_FACTOR} * Math.min(elapsedMs, 100);
  while (reserveMs >= game.tickMs()) {
    reserveMs -= game.tickMs();
    game.tick();
  }
  return reserveMs;
}`;

/** No snapshot can copy `count`. The fuel readout shows it, so that a seek's result can be checked. */
const CLOSURE_EDIT = `const countTick = (() => {
  let count = 0;
  return () => ++count;
})();
export function applyWind(state, dt) {
  state.vx += state.settings.wind * dt;
  state.fuel = countTick() / ${COUNTS_PER_FUEL_UNIT};
}`;

/** Lander at tick 0, with no gravity, so that the flight never ends. */
async function openLander(bench: Bench): Promise<Page> {
  const page = await bench.newPage();
  await page.addInitScript(
    createProbeScript({ mode: 'rasterise', minCanvasWidth: NARROW_WIDTH + 1 }),
  );
  await page.goto(`${bench.site}/en/lessons/lunar-lander`, { waitUntil: 'networkidle' });
  await page.getByRole('slider', { name: 'Gravity' }).fill('0');
  return page;
}

/** Plays `seconds` of game time, with turns of the craft throughout, and pauses. */
async function produceRun(bench: Bench, page: Page, seconds: number, code: Code): Promise<void> {
  if (code === 'edited') {
    await replaceListing(page, 'engine/reserve', FAST_CLOCK_EDIT);
    await waitUntilIdle(bench.browser);
  }
  const framesPerSecond = code === 'edited' ? 10 / EDITED_SPEED_FACTOR : 10;
  const frameCount = seconds * framesPerSecond;
  const script: Script = {};
  for (let frame = 1, isDown = true; frame < frameCount; isDown = !isDown) {
    script[frame] = ['left', isDown];
    frame += Math.ceil(framesPerSecond / 2);
  }
  // A small canvas, which the probe does not rasterise, only makes the wait shorter.
  await page.setViewportSize({ width: NARROW_WIDTH, height: 800 });
  await page.locator('[data-game] canvas').first().scrollIntoViewIfNeeded();
  await page.waitForTimeout(300);
  await fastForward(page, frameCount, script);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.waitForSelector('[data-status="paused"]');
  await waitUntilIdle(bench.browser);

  const lastTick = await getLastTick(page);
  // Two seconds of tolerance, for the frames in which the game starts and stops.
  const minTick = (seconds - 2) * TICKS_PER_SECOND;
  if (lastTick < minTick) {
    throw new MeasurementFailure(`The run ends at tick ${lastTick}, expected at least ${minTick}.`);
  }
}

async function timeSnapshotSeeks(page: Page): Promise<number> {
  const lastTick = await getLastTick(page);
  const times: number[] = [];
  for (let seek = 1; seek <= SNAPSHOT_SEEK_COUNT; seek++) {
    // Steps of the golden ratio land all over the run.
    times.push(await timeSeek(page, Math.floor(((seek * 0.618034) % 1) * lastTick)));
  }
  return median(times);
}

/** A runtime that restores the state but not the closure is fast, and wrong. */
async function assertClosureCount(page: Page, tick: number): Promise<void> {
  await page.waitForTimeout(HUD_RENDER_MS);
  const fuel = await getStage(page).locator('[data-hud="fuel"]').getAttribute('data-value');
  const count = Math.round(Number(fuel) * COUNTS_PER_FUEL_UNIT);
  if (count !== tick) {
    throw new MeasurementFailure(`The closure's count is ${count} after a seek to tick ${tick}.`);
  }
}

/** The worst case: each seek goes backward, to a tick near the end, so it starts from tick 0. */
async function timeReexecutedSeeks(page: Page): Promise<number> {
  const lastTick = await getLastTick(page);
  const times: number[] = [];
  for (let seek = 1; seek <= REEXECUTED_SEEK_COUNT; seek++) {
    const tick = lastTick - seek * (TICKS_PER_SECOND + 1);
    times.push(await timeSeek(page, tick));
    await assertClosureCount(page, tick);
  }
  return median(times);
}

function timeUntilPathChanges(): Promise<number> {
  let pressedMs = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressedMs = timeStamp), true);
  const path = () =>
    document.querySelector('[data-ghost] + svg path:last-child')?.getAttribute('d');
  const before = path();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!path() || path() === before) return;
      observer.disconnect();
      resolve(performance.now() - pressedMs);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['d'] });
  });
}

async function timeWhatIf(page: Page): Promise<number> {
  await page.locator('[data-snippet="lander/move"] pre').click();
  await page.locator('[data-snippet="lander/move"] .cm-content').press('Control+a');
  await page.keyboard.insertText(
    'export function move(state) {\n  state.x += state.vx / PACE;\n}\nconst PACE = 130',
  );
  await page.waitForSelector('[data-parting]');
  const times: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.keyboard.press('Shift+ArrowLeft');
    const changed = page.evaluate(timeUntilPathChanges);
    await page.waitForTimeout(400);
    await page.keyboard.press(String(edit % 10));
    times.push(await changed);
  }
  return median(times);
}

async function measureSnapshotRun(
  bench: Bench,
  name: string,
  seconds: number,
  code: Code,
): Promise<Row[]> {
  const page = await openLander(bench);
  return catchFailure(`seek in a ${name} run, ${code}`, async (measure) => {
    await produceRun(bench, page, seconds, code);
    const value = await timeSnapshotSeeks(page);
    await assertCode(page, code);
    const rows: Row[] = [{ measure, value, unit: 'ms', target: { atMost: FRAME_MS } }];
    if (code === 'shipped') {
      const value = await timeWhatIf(page);
      rows.push({ measure: `keystroke to what-if path, ${name} run`, value, unit: 'ms' });
    }
    return rows;
  }).finally(() => page.close());
}

async function measureReexecutedRun(bench: Bench): Promise<Row[]> {
  const page = await openLander(bench);
  return catchFailure('seek in a 10-minute run, re-executed', async (measure) => {
    await replaceListing(page, 'lander/wind', CLOSURE_EDIT);
    await produceRun(bench, page, RUNS['10-minute'], 'edited');
    const value = await timeReexecutedSeeks(page);
    await assertCode(page, 'edited');
    return [{ measure, value, unit: 'ms', target: { atMost: MAX_REEXECUTION_MS } }];
  }).finally(() => page.close());
}

const time: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const [name, seconds] of Object.entries(RUNS)) {
    for (const code of ['shipped', 'edited'] as const) {
      rows.push(...(await measureSnapshotRun(bench, name, seconds, code)));
    }
  }
  return [...rows, ...(await measureReexecutedRun(bench))];
};

export default time;

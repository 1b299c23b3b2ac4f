// What it costs to run code in the sandbox: a frame, a tight loop, and a large state.

import type { Page } from '@playwright/test';
import type { Bench } from '../support/bench';
import { catchFailure } from '../support/failure';
import { measureFrameCosts, type FrameCost, type Subject } from '../support/frame-cost';
import { measureLoopCost } from '../support/loop-cost';
import { LOOP_KERNELS } from '../support/loop-kernels';
import { createProbeScript } from '../support/probe';
import type { Row, Suite } from '../support/rows';
import {
  applyNeutralEdit,
  clickStageButton,
  getStage,
  openListing,
  replaceListing,
  setRunning,
} from '../support/stage';

const MAX_FRAME_RATIO = 1.25;
const MAX_LOOP_RATIO = 1.2;
const LARGE_VALUE_COUNT = 4_000_000;

interface Game {
  name: string;
  slug: string;
  listingId: string;
  /** Keeps the game from ending while it is measured. */
  preventEnding(page: Page): Promise<void>;
}

const SNAKE: Game = {
  name: 'Snake',
  slug: 'snake',
  listingId: 'snake/speed',
  async preventEnding(page) {
    await clickStageButton(page, 'Autopilot');
    await page.waitForSelector('[data-status="running"]');
    await setRunning(page, false);
  },
};

const LANDER: Game = {
  name: 'Lander',
  slug: 'lunar-lander',
  listingId: 'lander/wind',
  preventEnding: (page) => page.getByRole('slider', { name: 'Gravity' }).fill('0'),
};

/** Calls `measureRows` with a function that opens `game`, then closes every page that it opened. */
async function measureWithPages(
  bench: Bench,
  game: Game,
  measure: string,
  measureRows: (openPage: (pixelRatio?: number) => Promise<Page>) => Promise<Row[]>,
): Promise<Row[]> {
  const pages: Page[] = [];
  async function openPage(pixelRatio = 1): Promise<Page> {
    const page = await bench.newPage({ deviceScaleFactor: pixelRatio });
    pages.push(page);
    await page.addInitScript(createProbeScript({ mode: 'count' }));
    await page.goto(`${bench.site}/en/lessons/${game.slug}`, { waitUntil: 'networkidle' });
    await game.preventEnding(page);
    return page;
  }
  try {
    return await catchFailure(measure, () => measureRows(openPage));
  } finally {
    for (const page of pages) await page.close();
  }
}

function createFrameRows(measure: string, name: string, [baseline, cost]: FrameCost[]): Row[] {
  return [
    {
      measure,
      value: cost.processorMsPerFrame,
      unit: 'ms',
      baseline: { name, value: baseline.processorMsPerFrame },
      target: { atMost: MAX_FRAME_RATIO * baseline.processorMsPerFrame },
    },
    {
      measure: '  frames a second',
      value: cost.framesPerSecond,
      unit: '',
      baseline: { name, value: baseline.framesPerSecond },
    },
  ];
}

function measureFrames(bench: Bench, game: Game, isFullScreen: boolean): Promise<Row[]> {
  const size = isFullScreen ? 'full screen at pixel ratio 2' : 'normal size';
  const measure = `processor time a frame, edited ${game.name}, ${size}`;
  return measureWithPages(bench, game, measure, async (openPage) => {
    const subjects: Subject[] = [];
    for (const code of ['shipped', 'edited'] as const) {
      const page = await openPage(isFullScreen ? 2 : 1);
      // Both pages have the editor open, so that they differ only in which code runs.
      await (code === 'edited' ? applyNeutralEdit : openListing)(page, game.listingId);
      if (isFullScreen) {
        await clickStageButton(page, 'Full screen');
        await getStage(page).and(page.locator('[data-full]')).waitFor();
      }
      subjects.push({ page, code });
    }
    return createFrameRows(measure, 'shipped', await measureFrameCosts(bench.browser, subjects));
  });
}

function measureLoop(bench: Bench, name: string, kernel: string): Promise<Row[]> {
  const measure = `tight loop in edited code: ${name}`;
  return measureWithPages(bench, SNAKE, measure, async (openPage) => {
    const { editedMs, pageMs } = await measureLoopCost(await openPage(), kernel);
    const baseline = { name: 'in the page', value: pageMs };
    const target = { atMost: MAX_LOOP_RATIO * pageMs };
    return [{ measure, value: editedMs, unit: 'ms', baseline, target }];
  });
}

/** Allocating in a tick guarantees that the array is in the live state, with no restart. */
function createLargeStateEdit(valueCount: number): string {
  return `const VALUE_COUNT = ${valueCount};
export function applyWind(state, dt) {
  if (VALUE_COUNT > 0 && !state.values) state.values = new Float64Array(VALUE_COUNT).fill(0.5);
  state.vx += state.settings.wind * dt;
}`;
}

function measureLargeState(bench: Bench): Promise<Row[]> {
  const count = LARGE_VALUE_COUNT.toLocaleString('en');
  const measure = `processor time a frame, ${count} untouched values in the state`;
  return measureWithPages(bench, LANDER, measure, async (openPage) => {
    const subjects: Subject[] = [];
    for (const valueCount of [0, LARGE_VALUE_COUNT]) {
      const page = await openPage();
      await replaceListing(page, LANDER.listingId, createLargeStateEdit(valueCount));
      subjects.push({ page, code: 'edited' });
    }
    return createFrameRows(measure, 'with none', await measureFrameCosts(bench.browser, subjects));
  });
}

const measureRuntime: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const game of [SNAKE, LANDER]) {
    for (const isFullScreen of [false, true]) {
      rows.push(...(await measureFrames(bench, game, isFullScreen)));
    }
  }
  for (const [name, kernel] of Object.entries(LOOP_KERNELS)) {
    rows.push(...(await measureLoop(bench, name, kernel)));
  }
  return [...rows, ...(await measureLargeState(bench))];
};

export default measureRuntime;

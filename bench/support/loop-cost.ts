import type { Page } from '@playwright/test';
import { MeasurementFailure } from './failure';
import { wrapInSpan } from './probe/hook-spans';
import type { Span } from './probe/types';
import { waitUntilIdle } from './processor-time';
import { median } from './rows';
import { assertCode, getStage, replaceListing } from './stage';

const WARM_UP_COUNT = 5;
const SAMPLE_COUNT = 15;
const SPAN_TIMEOUT_MS = 10_000;

/** Calls `triggerCall`, and returns the span that results. */
async function captureSpan(page: Page, triggerCall: () => Promise<unknown>): Promise<Span> {
  await page.evaluate(() => void window.benchProbe.spans.splice(0));
  await triggerCall();
  // The default, polling on each frame, would compete with the loop for a core.
  await page.waitForFunction(
    () => window.benchProbe.spans.length > 0 || document.querySelector('[data-problem]'),
    undefined,
    { polling: 100, timeout: SPAN_TIMEOUT_MS },
  );
  await assertCode(page, 'edited');
  return page.evaluate(() => window.benchProbe.spans[0]);
}

/**
 * The median time of a call of `kernel`, in edited code and in the page, taken in turn. `page` shows
 * Snake, paused with the autopilot on, so that each step draws one picture and the game goes on.
 */
export async function measureLoopCost(page: Page, kernel: string) {
  const source = `${kernel}\nfunction drawFruit(context) {\n${wrapInSpan('runKernel()')}\n}`;
  await replaceListing(page, 'snake/draw-fruit', source.replace('function drawFruit', 'export $&'));
  // A strict function scope is what the bundler gives a shipped module.
  await page.evaluate(`window.callKernel = (() => {
    'use strict';
    ${source}
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    return () => drawFruit(context);
  })(); undefined`);
  await waitUntilIdle(page.context().browser()!);

  const editedTimes: number[] = [];
  const pageTimes: number[] = [];
  for (let call = 0; call < WARM_UP_COUNT + SAMPLE_COUNT; call++) {
    const edited = await captureSpan(page, () => getStage(page).press('n'));
    const inPage = await captureSpan(page, () => page.evaluate('callKernel()'));
    if (edited.result !== inPage.result || !Number.isFinite(Number(inPage.result))) {
      throw new MeasurementFailure(
        `runKernel() returned ${edited.result} in edited code and ${inPage.result} in the page.`,
      );
    }
    editedTimes.push(edited.durationMs);
    pageTimes.push(inPage.durationMs);
  }
  return {
    editedMs: median(editedTimes.slice(WARM_UP_COUNT)),
    pageMs: median(pageTimes.slice(WARM_UP_COUNT)),
  };
}

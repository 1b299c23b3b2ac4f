import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';

const IDLE_INTERVAL_MS = 700;
/** Of one core. A browser with two paused lessons still uses about a tenth. */
const IDLE_MAX_UTILISATION = 0.25;
const IDLE_TIMEOUT_MS = 15_000;

export interface ProcessorSample {
  processorMs: number;
  /** The bounds of the interval, in milliseconds since the epoch. */
  startMs: number;
  endMs: number;
}

/** The processor time that all of the browser's processes use in the next `durationMs`. */
export async function sampleProcessorTime(
  browser: Browser,
  durationMs: number,
): Promise<ProcessorSample> {
  const session = await browser.newBrowserCDPSession();
  async function readProcesses() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return { atMs: Date.now(), secondsById: new Map(processInfo.map((p) => [p.id, p.cpuTime])) };
  }
  const before = await readProcesses();
  await sleep(durationMs);
  const after = await readProcesses();
  await session.detach();

  // By process, so that one that exits meanwhile does not subtract its whole lifetime.
  let seconds = 0;
  for (const [id, total] of after.secondsById) seconds += total - (before.secondsById.get(id) ?? 0);
  return { processorMs: 1000 * seconds, startMs: before.atMs, endMs: after.atMs };
}

/** Opening an editor starts background work, such as type hints, that is no part of a frame. */
export async function waitUntilIdle(browser: Browser): Promise<void> {
  const deadlineMs = Date.now() + IDLE_TIMEOUT_MS;
  while (Date.now() < deadlineMs) {
    const { processorMs } = await sampleProcessorTime(browser, IDLE_INTERVAL_MS);
    if (processorMs <= IDLE_MAX_UTILISATION * IDLE_INTERVAL_MS) return;
  }
  console.warn(`The browser was still busy after ${IDLE_TIMEOUT_MS} ms with every game paused.`);
}

import type { Browser, Page } from '@playwright/test';
import { MeasurementFailure } from './failure';
import { sampleProcessorTime, waitUntilIdle, type ProcessorSample } from './processor-time';
import { assertCode, getStage, setRunning } from './stage';

const ROUND_COUNT = 3;
const FIRST_WARM_UP_MS = 1500;
const WARM_UP_MS = 300;
const SAMPLE_MS = 2000;

/** A page whose probe is in `count` mode, and whose game is not running. */
export interface Subject {
  page: Page;
  code: 'shipped' | 'edited';
}

export interface FrameCost {
  processorMsPerFrame: number;
  framesPerSecond: number;
}

type Round = ProcessorSample & { frameCount: number };

/** Runs in the page. */
async function countPictures({ startMs, endMs }: ProcessorSample): Promise<number> {
  // A later picture shows that the last batch has arrived.
  await window.benchProbe.waitForPicture(endMs);
  const pictures = window.benchProbe.pictures.filter(({ atMs }) => atMs >= startMs && atMs < endMs);
  // The worker's canvas covers the page's, so a frame that is drawn on both counts once.
  return pictures.filter(({ source }) => source === 'worker').length || pictures.length;
}

async function playRound(browser: Browser, { page, code }: Subject, warmUpMs: number) {
  await setRunning(page, true);
  await page.waitForTimeout(warmUpMs);
  const sample = await sampleProcessorTime(browser, SAMPLE_MS);
  await assertCode(page, code);
  const status = await getStage(page).getAttribute('data-status');
  if (status !== 'running') {
    throw new MeasurementFailure(`data-status is "${status}", expected "running".`);
  }
  const frameCount = await page.evaluate(countPictures, sample);
  await setRunning(page, false);
  return { ...sample, frameCount };
}

/** Totals and not medians, so that an occasional cost, such as a snapshot, is included. */
function summariseRounds(rounds: Round[]): FrameCost {
  const sumOver = (getValue: (round: Round) => number) =>
    rounds.reduce((total, round) => total + getValue(round), 0);
  const frameCount = sumOver((round) => round.frameCount);
  return {
    processorMsPerFrame: sumOver((round) => round.processorMs) / frameCount,
    framesPerSecond: (1000 * frameCount) / sumOver((round) => round.endMs - round.startMs),
  };
}

/** Plays the subjects in turn, so that drift affects them alike. Returns a cost for each. */
export async function measureFrameCosts(browser: Browser, subjects: Subject[]) {
  await waitUntilIdle(browser);
  const roundsBySubject = subjects.map((): Round[] => []);
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [index, subject] of subjects.entries()) {
      const warmUpMs = round === 0 ? FIRST_WARM_UP_MS : WARM_UP_MS;
      roundsBySubject[index].push(await playRound(browser, subject, warmUpMs));
    }
  }
  return roundsBySubject.map(summariseRounds);
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as trials from '@/content/snake/pitfalls';
import { mainEntry } from '../editing/listing';
import { createTestHost } from '../worker/testing';
import { SimulatedBrowser } from './browser';
import { createFrameRenderer } from './frame-renderer';
import { shownAt, trialTime } from './playback';
import { agree, type Trial } from './trial';

test('the playback shows each time once, and a gap in a second and a half', () => {
  const trial: Trial = { ...trials.cap, pace: 2 };
  expect(shownAt(trial, 10_800) - shownAt(trial, 800)).toBe(1_500);
  expect(shownAt(trial, 12_000)).toBe(2_500);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: trial.lengthMs }), (ms) => {
      expect(trialTime(trial, shownAt(trial, ms))).toBeCloseTo(ms);
    }),
  );
});

test.each([
  ['hidden', 4],
  ['stall', 0],
] as const)('in a %s gap of 4.5 s there is no frame, and a timer fires %i times', (kind, count) => {
  const gap = { kind, atMs: 1_000, forMs: 4_500 };
  const browser = new SimulatedBrowser({ ...trials.cap, hertz: 10, lengthMs: 6_000, gap });
  let fired = 0;
  browser.createGlobals().setInterval(() => fired++, 10);
  const frames = [...browser.refreshes(() => browser.timers.fire())];
  expect(fired).toBe(count);
  expect(frames.slice(9, 11)).toEqual([1_000, 5_500]);
});

describe("a reader's own repair", () => {
  const { client } = createTestHost('snake', { msPerClockRead: 0.5 });
  const ending = async (trial: Trial, overlays: Record<string, string>) => {
    const renderFrame = createFrameRenderer(client, trial.entry ?? mainEntry('snake'), trial);
    return (await renderFrame(overlays, trial.lengthMs)).reading;
  };
  const isRepair = async (trial: Trial, region: string, text: string) =>
    agree(trial, await ending(trial, { [region]: text }), await ending(trial, {}));
  const fruit = (place: string) => `
    export function eatFruit(state) { state.eaten++; state.score++; placeFruit(state); }
    export function placeFruit(state) {
      const pick = (rows) => ({ x: randomBelow(state.random, 18), y: randomBelow(state.random, rows) });
      const isTaken = ({ x, y }) => state.body.some((cell) => cell.x === x && cell.y === y);
      ${place}
    }`;

  test('passes, however it is written', async () => {
    const retrying = fruit('do state.fruit = pick(18); while (isTaken(state.fruit));');
    expect(await isRepair(trials.fruit, 'snake/fruit', retrying)).toBe(true);
  });

  test('fails if it is only lucky', async () => {
    const twice = fruit(
      'state.fruit = pick(18); if (isTaken(state.fruit)) state.fruit = pick(18);',
    );
    expect(await isRepair(trials.fruit, 'snake/fruit', twice)).toBe(false);
  });

  test('fails if it mends the hidden tab and still judders', async () => {
    const loop = `export function startGame(game) {
      setInterval(() => { if (!document.hidden) game.tick(); game.draw(); }, 150);
    }`;
    expect(await ending(trials.timer, { 'snake/loop': loop })).toMatchObject({ unseen: 0 });
    expect(await isRepair(trials.timer, 'snake/loop', loop)).toBe(false);
  });
});

import { expect, test } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { PageRunner } from '../engine/runner';
import { TEST_SCREEN } from '../engine/testing';
import { LAB_MS, REFRESH_RATES, SimulatedScreen } from './lab';

/** Watches in uneven real frames, with a delay after one second. */
function runLab(game, scene, loop, lateMs = 0) {
  return Promise.all(
    REFRESH_RATES.map(async (hertz) => {
      const setUp = {
        config: { seed: 1, settings: {}, scene },
        code: {},
        loop,
        autopilot: game === snake,
      };
      const screen = new SimulatedScreen(hertz, new PageRunner(game), setUp);
      for (const ms of [0, 7, 23, 1000]) await screen.playUntil(ms, TEST_SCREEN);
      screen.delay(lateMs);
      return screen.playUntil(LAB_MS, TEST_SCREEN);
    }),
  );
}

/** Speed first, from rest at 100 m. */
const altitude = (seconds, dt) => expect.closeTo(100 - (1.62 * seconds * (seconds + dt)) / 2, 6);

test.each([
  ['per-frame', [altitude(2.5, 1 / 120), altitude(5, 1 / 120), expect.closeTo(0)]],
  ['variable', REFRESH_RATES.map((hertz) => altitude(5, 1 / hertz))],
  ['fixed', Array(3).fill(altitude(5, 1 / 120))],
])('a %s loop drops the craft as the closed form says', async (loop, altitudes) => {
  expect((await runLab(lander, 'fall', loop)).map(({ hud }) => hud.altitude)).toEqual(altitudes);
});

test.each([
  ['variable', 'crashed'],
  ['fixed', null],
])('after ten seconds hidden, a %s loop ends %s', async (loop, outcome) => {
  const results = await runLab(lander, 'fall', loop, 10_000);
  expect(results.map((result) => result.outcome)).toEqual(Array(3).fill(outcome));
});

test.each([
  ['per-frame', [16, 33, 86]],
  ['fixed', [33, 33, 33]],
])('under a %s loop the snakes make %j moves, as the lesson says', async (loop, moves) => {
  expect((await runLab(snake, 'straight', loop)).map(({ timing }) => timing.tick)).toEqual(moves);
});

import type { State } from '@/games/breakout/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { DOWN, fly } from '../support';

const rowAt = (row: number) => [...Array(row).fill(''), '########'];

/** Plays until the ball has come down on a brick, and judges what became of it. */
function hit(trial: Trial<State>, state: State, row: number, nth: number, breaks: boolean): void {
  const { score, bricks } = state;
  const count = bricks.length;
  for (let tick = 0; tick < 60 && state.heading.y < 0; tick++) trial.step();
  for (let tick = 0; tick < 60 && state.heading.y > 0; tick++) trial.step();

  const broke = state.bricks.length < count;
  if (broke !== breaks) trial.fail(breaks ? 'standing' : 'fragile', { row, nth });
  const points = state.score - score;
  if (points !== Number(breaks)) trial.fail('points', { wanted: Number(breaks), points });
}

const check: Check<State> = {
  tough(trial) {
    for (const row of [0, 1]) {
      const state = trial.start({}, fly({ x: 44, y: 5 }, DOWN, rowAt(row)));
      hit(trial, state, row, 1, false);
      hit(trial, state, row, 2, true);
    }
  },

  plain(trial) {
    for (const row of [2, 5]) {
      hit(trial, trial.start({}, fly({ x: 44, y: 5 }, DOWN, rowAt(row))), row, 1, true);
    }
  },

  apart(trial) {
    const state = trial.start({}, fly({ x: 12, y: 5 }, { x: 0.6, y: 0.8 }, rowAt(0)));
    for (let brick = 0; brick < 3; brick++) hit(trial, state, 0, 1, false);
  },
};

export default check;

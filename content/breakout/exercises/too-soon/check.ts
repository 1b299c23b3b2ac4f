import type { State } from '@/games/breakout/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { fly, UP } from '../support';

/** The height of the ball's centre when it touches the lowest row. */
const CONTACT = 38.5;

function approach(trial: Trial<State>, speed: number, gap: number): void {
  const state = trial.start({ settings: { speed } }, fly({ x: 44, y: CONTACT + gap }, UP));
  const { length } = state.bricks;
  const stride = speed / 50;

  for (; gap > stride; gap -= stride) {
    trial.step();
    if (state.bricks.length < length) trial.fail('early', { gap, stride });
  }
  trial.step();
  if (state.bricks.length === length) trial.fail('missed', { gap, stride });
}

const check: Check<State> = {
  slow(trial) {
    for (const gap of [30, 29.5, 30.7]) approach(trial, 70, gap);
  },

  fast(trial) {
    for (const gap of [30.1, 35, 39.9]) approach(trial, 500, gap);
  },
};

export default check;

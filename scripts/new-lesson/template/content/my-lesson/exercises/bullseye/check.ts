import type { Check, Trial } from '@/lib/exercises/trial';
import type { State } from '../../../../games/my-lesson/state';

/** Lets one drop fall, this far to the right of the basket's middle. */
function expectScore(trial: Trial<State>, offset: number, expected: number): void {
  const state = trial.start({}, (start) => {
    start.drop = { x: start.basketX + offset, y: 60 };
  });
  trial.step(80);
  const { score } = state;
  if (score !== expected) trial.fail('score', { gap: Math.abs(offset), expected, score });
}

const check: Check<State> = {
  middle(trial) {
    for (const offset of [0, -2, 2]) expectScore(trial, offset, 3);
  },

  rim(trial) {
    for (const offset of [3, -3, 10]) expectScore(trial, offset, 1);
  },

  miss(trial) {
    expectScore(trial, 15, 0);
  },
};

export default check;

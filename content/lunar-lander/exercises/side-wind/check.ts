import type { State } from '@/games/lander/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { above, TICKS_A_SECOND } from '../support';

const FULL_HEIGHT = 40;

function hover(trial: Trial<State>, height: number, wind: number): void {
  const state = trial.start({ settings: { gravity: 0, wind } }, above(height));
  const seconds = 4;
  trial.step(seconds * TICKS_A_SECOND);
  const expected = wind * Math.min(1, height / FULL_HEIGHT) * seconds;
  trial.compare('drift', { actual: state.vx, expected, within: 0.02 }, { height, wind, seconds });
}

const check: Check<State> = {
  high: (trial) => [40, 60, 100].forEach((height) => hover(trial, height, 0.5)),
  low: (trial) => [20, 30, 10, 1].forEach((height) => hover(trial, height, 0.5)),
  left: (trial) => [80, 25, 5].forEach((height) => hover(trial, height, -0.3)),

  falling(trial) {
    const [gravity, wind, seconds] = [1.62, 0.4, 6];
    const state = trial.start({ settings: { gravity, wind } }, above(FULL_HEIGHT));
    trial.step(seconds * TICKS_A_SECOND);
    // The integral of wind × (1 − gt² / 2H).
    const expected = wind * (seconds - (gravity * seconds ** 3) / (6 * FULL_HEIGHT));
    trial.compare('fall', { actual: state.vx, expected, within: 0.02 }, { seconds });
  },
};

export default check;

import type { State } from '@/games/lander/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { above, TICKS_A_SECOND } from '../support';

const DRAG = 0.5;

/** Compares the flight, second by second, with the exact solution of dv/dt = g − kv. */
function fly(trial: Trial<State>, gravity: number, vx: number, vy: number): void {
  const state = trial.start({ settings: { gravity } }, above(100, { vx, vy }));
  const terminal = gravity / DRAG;
  for (let seconds = 1; seconds <= 8; seconds++) {
    trial.step(TICKS_A_SECOND);
    const left = Math.exp(-DRAG * seconds);
    const descent = terminal + (vy - terminal) * left;
    trial.compare('descent', { actual: state.vy, expected: descent, within: 0.06 }, { seconds });
    trial.compare('drift', { actual: state.vx, expected: vx * left, within: 0.06 }, { seconds });
  }
}

const check: Check<State> = {
  drop: (trial) => fly(trial, 1.62, 0, 0),
  up: (trial) => fly(trial, 1.62, 0, -8),
  across: (trial) => [6, -6].forEach((vx) => fly(trial, 1.62, vx, 0)),
  mars: (trial) => fly(trial, 3.71, 4, 12),
};

export default check;

import { tilt } from '@/games/lander/angle';
import type { State } from '@/games/lander/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { above, TICKS_A_SECOND } from '../support';

const DEGREES_A_SECOND = 45;
const WEIGHTLESS = { settings: { gravity: 0 } };

/** Lets go at `angle`. A third of a second later, the craft must be 15° nearer to upright. */
function letGo(trial: Trial<State>, angle: number): void {
  const state = trial.start(WEIGHTLESS, above(20, { angle }));
  trial.step(TICKS_A_SECOND / 3);
  const from = tilt(angle);
  const expected = from - (Math.sign(from) * DEGREES_A_SECOND) / 3;
  trial.compare('returning', { actual: tilt(state.angle), expected, within: 0.5 }, { from });
}

const check: Check<State> = {
  keys(trial) {
    for (const [button, way] of [
      ['right', 1],
      ['left', -1],
    ] as const) {
      const state = trial.start(WEIGHTLESS, above(20));
      trial.press(button);
      trial.step(TICKS_A_SECOND);
      const expected = way * DEGREES_A_SECOND;
      trial.compare('steering', { actual: tilt(state.angle), expected, within: 0.5 });
    }
  },

  back: (trial) => [30, -30, 120].forEach((angle) => letGo(trial, angle)),
  somersault: (trial) => [300, -300, 390].forEach((angle) => letGo(trial, angle)),

  still(trial) {
    for (const angle of [0, -15, 30]) {
      const state = trial.start(WEIGHTLESS, above(20, { angle }));
      trial.step(TICKS_A_SECOND);
      for (let tick = 0; tick < 10; tick++) {
        trial.step();
        trial.compare('wobble', { actual: tilt(state.angle), expected: 0, within: 0.01 });
      }
    }
  },
};

export default check;

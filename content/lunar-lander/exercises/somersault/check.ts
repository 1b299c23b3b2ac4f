import type { State } from '@/games/lander/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { above, TICKS_A_SECOND } from '../support';

const DEGREES_A_SECOND = 45;

/** Turns the craft by `turned` degrees in weightlessness, then lets it settle on the pad. */
function touchDown(trial: Trial<State>, turned: number, lean: number): void {
  const state = trial.start({ settings: { gravity: 0 } }, above(2.5));
  const button = turned < 0 ? 'left' : 'right';
  trial.press(button);
  trial.step((Math.abs(turned) / DEGREES_A_SECOND) * TICKS_A_SECOND);
  trial.release(button);
  trial.set({ gravity: 1 });
  trial.step(5 * TICKS_A_SECOND);

  const isSafe = lean <= 6;
  if (isSafe && state.outcome !== 'landed') trial.fail('refused', { turned, lean });
  if (!isSafe && state.outcome !== 'crashed') trial.fail('forgiven', { turned, lean });
}

const check: Check<State> = {
  plain(trial) {
    for (const turned of [0, 5.25, -5.25, 7.5, -7.5, 180])
      touchDown(trial, turned, Math.abs(turned));
  },

  fast(trial) {
    const state = trial.start({ scene: 'drop' });
    trial.step(5 * TICKS_A_SECOND);
    if (state.outcome !== 'crashed') trial.fail('too-fast');
  },

  whole(trial) {
    for (const turned of [360, -360, 720]) touchDown(trial, turned, 0);
  },

  nearly(trial) {
    for (const lean of [30, 7.5, 3]) {
      for (const turned of [360 + lean, lean - 360, -360 - lean, 360 - lean]) {
        touchDown(trial, turned, lean);
      }
    }
  },
};

export default check;

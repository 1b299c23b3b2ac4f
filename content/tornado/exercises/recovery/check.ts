import { scenes } from '@/games/tornado/ground/scenes';
import type { State } from '@/games/tornado/ground/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { GROUND_ENTRY } from '../../ground/entry';

export const entry = GROUND_ENTRY;

const TICKS_A_SECOND = 20;

/** A storm that stands still, this far west of the village. */
function startWith(trial: Trial<State>, health: number, metres: number): State {
  return trial.start({ settings: { travelX: 0, turbulence: 0 } }, (state) => {
    state.storm.x = state.walkers[0].x - metres;
    state.health = health;
  });
}

const check: Check<State> = {
  calm(trial) {
    // Out of the storm's reach, then on its fringe, where a light wind blows.
    for (const metres of [100, 64]) {
      const state = startWith(trial, 40, metres);
      for (let seconds = 1; seconds <= 3; seconds++) {
        trial.step(TICKS_A_SECOND);
        const expected = 40 + 5 * seconds;
        trial.compare('calm', { actual: state.health, expected, within: 0.3 }, { seconds });
      }
    }
  },

  full(trial) {
    const state = startWith(trial, 96.1, 100);
    trial.step(2 * TICKS_A_SECOND);
    trial.compare('full', { actual: state.health, expected: 100, within: 0.001 });
  },

  windy(trial) {
    const state = startWith(trial, 60, 35);
    let expected = 60;
    for (let tick = 0; tick < 2 * TICKS_A_SECOND; tick++) {
      trial.step();
      expected -= (0.02 * Math.max(0, Number(trial.hud().wind) - 8) ** 2) / TICKS_A_SECOND;
    }
    trial.compare('windy', { actual: state.health, expected, within: 0.2 });
  },

  fatal(trial) {
    const state = trial.start({}, (fresh) => {
      scenes.overhead(fresh);
      fresh.health = 5;
    });
    trial.step(5 * TICKS_A_SECOND);
    if (state.outcome !== 'wind') trial.fail('immortal', { health: state.health });
  },
};

export default check;

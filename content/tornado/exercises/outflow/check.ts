import type { State } from '@/games/tornado/slices/state';
import { VIEWS } from '@/games/tornado/slices/views';
import type { Check, Trial } from '@/lib/exercises/trial';
import { probeAt, spread } from '../support';

const LOWER_HALF = spread(0, 0.48, 24);
const STORMS = [{}, { peakWind0: 50, ground: 100, distance: 25, span: 45 }];

/** Starts a storm, and gives a way to read its radial wind as a share of its swirl. */
function startStorm(trial: Trial<State>, storm: object): (height: number) => number {
  trial.start({ settings: { ...VIEWS.inflow, ...storm } });
  const { column } = probeAt(trial, {});
  return (height) => {
    const { radial, swirl } = probeAt(trial, { height: height * column });
    return radial / swirl;
  };
}

const check: Check<State> = {
  low(trial) {
    for (const storm of STORMS) {
      const shareAt = startStorm(trial, storm);
      for (const height of LOWER_HALF) {
        const expected = -0.55 * Math.exp(-6 * height);
        // A smooth outflow leaves a trace in the lower half.
        trial.compare('low', { actual: shareAt(height), expected, within: 0.03 }, { height });
      }
    }
  },

  high(trial) {
    for (const storm of STORMS) {
      const shareAt = startStorm(trial, storm);
      const below = LOWER_HALF.map(shareAt);
      for (const [index, low] of LOWER_HALF.entries()) {
        const [height, expected] = [1 - low, -below[index]];
        trial.compare('mirror', { actual: shareAt(height), expected, within: 0.01 }, { height });
      }
    }
  },
};

export default check;

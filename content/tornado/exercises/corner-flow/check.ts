import { corner } from '@/games/tornado/field/vertical';
import type { State } from '@/games/tornado/slices/state';
import { VIEWS } from '@/games/tornado/slices/views';
import type { Check, Trial } from '@/lib/exercises/trial';
import { probeAt, spread } from '../support';

const CLOSE = 0.02;
const JUMP = 0.1;

/** Starts a storm, and gives a way to read the jet's strength at a share of its layer's depth. */
function startStorm(trial: Trial<State>): (layer: number) => number {
  trial.start({ settings: { ...VIEWS.corner, height: 0 } });
  const { depth } = probeAt(trial, {});
  return (layer) => probeAt(trial, { height: layer * depth }).corner;
}

/** A steep curve flattens out when looked at closely. A jump does not. */
function jumpBetween(low: number, high: number): number {
  const rise = (from: number, to: number) => Math.abs(corner(to) - corner(from));
  for (let halvings = 0; halvings < 30; halvings++) {
    const middle = (low + high) / 2;
    if (rise(low, middle) > rise(middle, high)) high = middle;
    else low = middle;
  }
  return rise(low, high);
}

const check: Check<State> = {
  ends(trial) {
    const strengthAt = startStorm(trial);
    trial.compare('ground', { actual: strengthAt(0), expected: 0, within: CLOSE });
    trial.compare('top', { actual: strengthAt(1.1), expected: 0, within: CLOSE });
  },

  peak(trial) {
    const strengthAt = startStorm(trial);
    spread(0, 0.19, 19).forEach(strengthAt);
    trial.compare('peak', { actual: strengthAt(0.2), expected: 1, within: CLOSE });
  },

  shape(trial) {
    const strengthAt = startStorm(trial);
    const layers = spread(0, 1, 100);
    for (const [index, layer] of layers.entries()) {
      const actual = strengthAt(layer);
      trial.compare('range', { actual, expected: 0.5, within: 0.5 + CLOSE }, { layer });
      const jump = index > 0 ? jumpBetween(layers[index - 1], layer) : 0;
      if (jump > JUMP) trial.fail('jump', { layer, jump });
    }
  },
};

export default check;

import { windAt } from '@/games/tornado/field/wind';
import { sightOf } from '@/games/tornado/slices/sight';
import { tornadoesOf, type State } from '@/games/tornado/slices/state';
import { VIEWS } from '@/games/tornado/slices/views';
import type { Settings } from '@/lib/engine/game';
import type { Check, Trial } from '@/lib/exercises/trial';
import { probeAt, spread } from '../support';

/** Slides the probe along the cut, and compares its reading with each tornado's own wind. */
function slide(trial: Trial<State>, settings: Settings, distances: number[]): void {
  const state = trial.start({ settings });
  for (const distance of distances) {
    const { speed } = probeAt(trial, { distance });
    const { x, y, z } = sightOf(state.settings).probe;
    const winds = tornadoesOf(state).map((tornado) => windAt(tornado, x, y, z));
    const sum = (part: 'x' | 'y' | 'z') => winds.reduce((total, wind) => total + wind[part], 0);
    const expected = Math.hypot(sum('x'), sum('y'), sum('z'));
    trial.compare('lost', { actual: speed, expected, within: 0.05 }, { distance });
  }
}

const APART = { ...VIEWS.pair, x0: -75, x1: 35, selected: 1, span: 110 };

const check: Check<State> = {
  pair: (trial) => slide(trial, VIEWS.pair, spread(1, 41, 40)),
  apart: (trial) => slide(trial, APART, spread(-60, 20, 60)),
  north: (trial) => slide(trial, { ...VIEWS.swirl, bearing: 0 }, spread(6, 20, 28)),
  axis: (trial) => slide(trial, VIEWS.downdraft, [8, 6, 4, 2, 0]),
};

export default check;

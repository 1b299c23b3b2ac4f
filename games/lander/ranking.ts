import type { Ranking } from '@/lib/engine/game';
import type { State } from './state';
import { dailySeed } from './variants/daily';

export const ranking: Ranking<State> = {
  version: 1,
  score: (state) =>
    state.outcome === 'landed' ? state.fuel : null,
  readout: { digits: 2, unit: 's' },
  // Only a burn changes these. A wiggle while coasting does not.
  effect: (state) => `${state.fuel} ${state.vx}`,
  sharedSeed: dailySeed,
};

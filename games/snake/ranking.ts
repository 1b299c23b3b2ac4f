import type { Ranking } from '@/lib/engine/game';
import type { State } from './state';

export const ranking: Ranking<State> = {
  version: 1,
  score: (state) => state.score,
  readout: { digits: 0 },
  effect: (state) => state.heading,
};

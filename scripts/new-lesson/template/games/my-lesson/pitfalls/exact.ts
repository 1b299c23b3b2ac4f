import { randomBetween } from '@/lib/engine/random';
import type { State } from '../state';

// #region land
export function land(state: State): void {
  if (state.drop.x === state.basketX) {
    state.score += 1;
    state.drop = { x: randomBetween(state.random, 10, 90), y: 0 };
  } else {
    state.outcome = 'missed';
  }
}
// #endregion

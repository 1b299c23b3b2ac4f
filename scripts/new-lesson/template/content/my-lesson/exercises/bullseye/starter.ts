import { randomBetween } from '@/lib/engine/random';
import {
  BASKET_REACH,
  type State,
} from '../../../../games/my-lesson/state';

// #region land
export function land(state: State): void {
  const gap = Math.abs(state.drop.x - state.basketX);

  if (gap <= BASKET_REACH) {
    state.score += 1;
    state.drop = { x: randomBetween(state.random, 10, 90), y: 0 };
  } else {
    state.outcome = 'missed';
  }
}
// #endregion

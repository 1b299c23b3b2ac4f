import { randomBelow } from '@/lib/engine/random';
import type { State } from '../state';

// #region fruit
export function eatFruit(state: State): void {
  state.eaten += 1;
  state.score += 1;
  placeFruit(state);
}

export function placeFruit(state: State): void {
  state.fruit = {
    x: randomBelow(state.random, 18),
    y: randomBelow(state.random, 18),
  };
}
// #endregion

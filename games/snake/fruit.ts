import { randomBelow } from '@/lib/engine/random';
import { freeCells } from './board';
import type { State } from './state';

// #region fruit
export function eatFruit(state: State): void {
  state.eaten += 1;
  state.score += 1;
  placeFruit(state);
}

export function placeFruit(state: State): void {
  const free = freeCells(state.body);

  if (free.length === 0) {
    state.fruit = null;
    state.outcome = 'won';
  } else {
    state.fruit = free[randomBelow(state.random, free.length)];
  }
}
// #endregion

import type { State } from './state';

// #region speed
const FIRST_MOVE_MS = 150;
const SAVED_PER_FRUIT_MS = 6;
const FASTEST_MOVE_MS = 60;

export function tickMs(state: State): number {
  const moveMs = FIRST_MOVE_MS - SAVED_PER_FRUIT_MS * state.eaten;
  return Math.max(FASTEST_MOVE_MS, moveMs);
}
// #endregion

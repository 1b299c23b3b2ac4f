import { land } from './land';
import { BASKET_Y, SIZE, type State } from './state';

export const TICK_MS = 10;
const TICK_SECONDS = TICK_MS / 1000;

// #region steer
const BASKET_SPEED = 80;

export function steer(state: State): void {
  const { left, right } = state.held;
  const direction = Number(right) - Number(left);
  const x = state.basketX + direction * BASKET_SPEED * TICK_SECONDS;
  state.basketX = Math.min(Math.max(x, 0), SIZE);
}
// #endregion

// #region step
export function step(state: State): void {
  if (state.outcome !== null) return;

  steer(state);
  const speed = state.settings.speed + 2 * state.score;
  state.drop.y += speed * TICK_SECONDS;
  if (state.drop.y >= BASKET_Y) land(state);
}
// #endregion

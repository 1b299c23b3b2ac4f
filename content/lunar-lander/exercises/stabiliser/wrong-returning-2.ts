import type { State } from '@/games/lander/state';

// #region steer
const DEGREES_PER_SECOND = 45;

export function steer(state: State, dt: number): void {
  if (state.held.left) state.angle -= DEGREES_PER_SECOND * dt;
  if (state.held.right) state.angle += DEGREES_PER_SECOND * dt;
  if (state.held.left || state.held.right) return;

  state.angle = 0;
}
// #endregion

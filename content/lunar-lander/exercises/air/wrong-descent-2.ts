import type { State } from '@/games/lander/state';

// #region gravity
export function applyGravity(state: State, dt: number): void {
  const gravity = state.settings.gravity;
  state.vy += gravity * dt;

  state.vx -= 0.5 * Math.abs(state.vx) * dt;
  state.vy -= 0.5 * Math.abs(state.vy) * dt;
}
// #endregion

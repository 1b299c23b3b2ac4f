import type { State } from '@/games/lander/state';

// #region gravity
export function applyGravity(state: State, dt: number): void {
  const gravity = state.settings.gravity;
  state.vy += gravity * dt;

  state.vy -= 0.5 * state.vy * dt;
}
// #endregion

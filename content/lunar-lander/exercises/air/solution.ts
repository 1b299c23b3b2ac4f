import type { State } from '@/games/lander/state';

// #region gravity
export function applyGravity(state: State, dt: number): void {
  const gravity = state.settings.gravity;
  state.vy += gravity * dt;

  const drag = 0.5;
  state.vx -= drag * state.vx * dt;
  state.vy -= drag * state.vy * dt;
}
// #endregion

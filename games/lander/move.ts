import type { State } from './state';

// #region move
export function move(state: State, dt: number): void {
  state.x += state.vx * dt;
  state.y += state.vy * dt;
}
// #endregion

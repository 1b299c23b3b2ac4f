import type { State } from '../state';

// #region move
export function move(state: State): void {
  state.x += state.vx / 60;
  state.y += state.vy / 60;
}
// #endregion

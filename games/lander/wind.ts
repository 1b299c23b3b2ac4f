import type { State } from './state';

// #region wind
export function applyWind(state: State, dt: number): void {
  state.vx += state.settings.wind * dt;
}
// #endregion

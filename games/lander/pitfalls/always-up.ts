import type { State } from '../state';

// #region thrust
export function applyThrust(state: State, burn: number): void {
  const push = state.settings.thrust * burn;
  state.vy -= push;
}
// #endregion

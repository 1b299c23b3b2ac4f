import { cos, sin } from './angle';
import type { State } from './state';

// #region thrust
export function applyThrust(state: State, burn: number): void {
  const push = state.settings.thrust * burn;
  state.vx += push * sin(state.angle);
  state.vy += push * -cos(state.angle);
}
// #endregion

import type { State } from '@/games/lander/state';

// #region steer
import { tilt } from '@/games/lander/angle';

const DEGREES_PER_SECOND = 45;

export function steer(state: State, dt: number): void {
  if (state.held.left) state.angle -= DEGREES_PER_SECOND * dt;
  if (state.held.right) state.angle += DEGREES_PER_SECOND * dt;
  if (state.held.left || state.held.right) return;

  const lean = tilt(state.angle);
  const turn = Math.min(Math.abs(lean), DEGREES_PER_SECOND * dt);
  state.angle -= Math.sign(lean) * turn;
}
// #endregion

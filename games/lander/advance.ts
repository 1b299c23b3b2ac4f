import { collide } from './collide';
import { burnFuel } from './fuel';
import { applyGravity } from './gravity';
import { move } from './move';
import { feedPlume } from './plume';
import type { State } from './state';
import { steer } from './steer';
import { applyThrust } from './thrust';
import { applyWind } from './wind';

// #region advance
export function advance(state: State, dt: number): void {
  state.last = { x: state.x, y: state.y, angle: state.angle };
  const burn = burnFuel(state, dt);

  steer(state, dt);
  applyGravity(state, dt);
  applyWind(state, dt);
  applyThrust(state, burn);
  move(state, dt);

  collide(state);
  feedPlume(state, burn, dt);
}
// #endregion

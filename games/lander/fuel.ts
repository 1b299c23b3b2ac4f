import type { State } from './state';

// #region fuel
export function burnFuel(state: State, dt: number): number {
  if (!state.held.up) return 0;

  const burn = Math.min(dt, state.fuel);
  state.fuel -= burn;
  return burn;
}
// #endregion

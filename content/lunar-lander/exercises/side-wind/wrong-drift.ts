import type { State } from '@/games/lander/state';

// #region wind
import { altitude } from '@/games/lander/hull';

export function applyWind(state: State, dt: number): void {
  const height = altitude(state.terrain, state);
  state.vx += (height / 40) * state.settings.wind * dt;
}
// #endregion

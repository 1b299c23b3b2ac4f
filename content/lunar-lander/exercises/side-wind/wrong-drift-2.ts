import type { State } from '@/games/lander/state';

// #region wind
import { altitude } from '@/games/lander/hull';

export function applyWind(state: State, dt: number): void {
  const height = altitude(state.terrain, state);
  if (height >= 40) state.vx += state.settings.wind * dt;
}
// #endregion

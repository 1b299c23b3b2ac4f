import type { State } from '@/games/lander/state';

// #region wind
import { altitude } from '@/games/lander/hull';

export function applyWind(state: State, dt: number): void {
  const height = altitude(state.terrain, state);
  const share = Math.min(1, height / 40);
  state.vx += share * state.settings.wind * dt;
}
// #endregion

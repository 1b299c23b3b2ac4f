import type { State } from '@/games/lander/state';

// #region wind
import { altitude } from '@/games/lander/hull';

export function applyWind(state: State, dt: number): void {
  const height = altitude(state.terrain, state);
  let push = state.settings.wind;
  if (height < 40) push *= height * 0.025;
  state.vx = state.vx + dt * push;
}
// #endregion

import type { State } from '@/games/lander/state';

// #region autopilot
import { altitude } from '@/games/lander/hull';

export function chooseButtons(state: State): State['held'] {
  const { gravity, thrust } = state.settings;
  const height = altitude(state.terrain, state);

  const allowed = Math.sqrt(4 + 1.8 * (thrust - gravity) * height);
  return { up: state.vy > allowed, left: false, right: false };
}
// #endregion

import type { State } from '@/games/lander/state';

// #region autopilot
import { altitude } from '@/games/lander/hull';

export function chooseButtons(state: State): State['held'] {
  const { gravity, thrust } = state.settings;
  const height = altitude(state.terrain, state);

  return { up: thrust > gravity && height < 41 && state.vy > 2 };
}
// #endregion

import type { State } from '@/games/lander/state';

// #region autopilot
import { altitude } from '@/games/lander/hull';

export function chooseButtons(state: State): State['held'] {
  const { gravity, thrust } = state.settings;
  const height = altitude(state.terrain, state);

  const braking = Math.max(thrust, gravity);
  const stopping = (state.vy * state.vy) / (2 * braking);

  return { up: state.vy > 2 && stopping > height - 0.5 };
}
// #endregion

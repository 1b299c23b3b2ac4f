import {
  CALM,
  TICK_SECONDS,
} from '@/games/tornado/ground/settings';
import type { State } from '@/games/tornado/ground/state';

// #region damage
export function hurt(state: State, speed: number): void {
  if (speed < CALM) {
    if (state.health < 100) state.health += 5 * TICK_SECONDS;
    return;
  }

  const perSecond = 0.02 * (speed - CALM) ** 2;
  state.health = Math.max(
    0,
    state.health - perSecond * TICK_SECONDS,
  );
  if (state.health === 0) state.outcome = 'wind';
}
// #endregion

import { padMargin } from '@/games/lander/pad-margin';
import type { State } from '@/games/lander/state';

// #region landing
export const LIMITS = { vertical: 3, horizontal: 1.2, tilt: 6 };

export function checkLanding(state: State) {
  return {
    pad: padMargin(state) >= 0,
    vertical: Math.abs(state.vy) <= LIMITS.vertical,
    horizontal: Math.abs(state.vx) <= LIMITS.horizontal,
    tilt:
      Math.abs(Math.sin((state.angle * Math.PI) / 180)) <= 0.105,
  };
}

export function judge(state: State): 'landed' | 'crashed' {
  const checks = Object.values(checkLanding(state));
  return checks.every(Boolean) ? 'landed' : 'crashed';
}
// #endregion

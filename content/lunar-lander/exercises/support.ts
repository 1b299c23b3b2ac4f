// What Lunar Lander's checks share.

import { scenes } from '@/games/lander/scenes';
import type { State } from '@/games/lander/state';

export const TICKS_A_SECOND = 120;

/** Puts the craft's feet `height` metres above the middle of the wide pad. */
export function above(height: number, rest: Partial<State> = {}) {
  return (state: State): void => {
    scenes.fall(state);
    Object.assign(state, { y: state.y + 100 - height }, rest);
    state.last = { x: state.x, y: state.y, angle: state.angle };
  };
}

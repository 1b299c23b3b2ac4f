import type { Direction } from '@/games/snake/board';
import type { State } from '@/games/snake/state';

// #region autopilot
export function chooseDirection(state: State): Direction {
  const { body, fruit } = state;
  if (fruit === null) return state.heading;

  if (fruit.x > body[0].x) return 'right';
  if (fruit.x < body[0].x) return 'left';
  return fruit.y > body[0].y ? 'down' : 'up';
}
// #endregion

import {
  OPPOSITE,
  STEPS,
  isOnBoard,
  type Direction,
} from '@/games/snake/board';
import type { State } from '@/games/snake/state';

// #region autopilot
export function chooseDirection(state: State): Direction {
  const { body, fruit } = state;
  if (fruit === null) return state.heading;

  let best = state.heading;
  let shortest = Infinity;

  for (const direction of Object.keys(STEPS) as Direction[]) {
    const x = body[0].x + STEPS[direction].x;
    const y = body[0].y + STEPS[direction].y;
    if (!isOnBoard({ x, y })) continue;
    if (direction === OPPOSITE[state.heading]) continue;

    const distance = Math.abs(fruit.x - x) + Math.abs(fruit.y - y);
    if (distance < shortest) {
      best = direction;
      shortest = distance;
    }
  }
  return best;
}
// #endregion

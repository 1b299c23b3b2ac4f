import {
  STEPS,
  isOnBoard,
  sameCell,
  type Direction,
} from '@/games/snake/board';
import { tourDistance } from '@/games/snake/cycle';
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
    if (body.some((cell) => sameCell(cell, { x, y }))) continue;

    const distance = tourDistance(body[0], { x, y });
    if (distance < shortest) {
      best = direction;
      shortest = distance;
    }
  }
  return best;
}
// #endregion

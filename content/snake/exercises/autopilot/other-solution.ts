import {
  STEPS,
  isOnBoard,
  sameCell,
  type Direction,
} from '@/games/snake/board';
import type { State } from '@/games/snake/state';

// #region autopilot
export function chooseDirection({
  body,
  fruit,
  heading,
}: State): Direction {
  const seen = new Set(body.map(({ x, y }) => `${x},${y}`));
  const queue = [{ cell: body[0], path: [] as Direction[] }];

  for (const { cell, path } of queue) {
    if (fruit && sameCell(cell, fruit)) return path[0];
    for (const way of ['right', 'down', 'left', 'up'] as const) {
      const to = {
        x: cell.x + STEPS[way].x,
        y: cell.y + STEPS[way].y,
      };
      if (!isOnBoard(to) || seen.has(`${to.x},${to.y}`)) continue;
      seen.add(`${to.x},${to.y}`);
      queue.push({ cell: to, path: [...path, way] });
    }
  }
  return queue[1]?.path[0] ?? heading;
}
// #endregion

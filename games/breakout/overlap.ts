import type { Point } from '@/lib/engine/game';
import { RADIUS, type Box } from './world';

// #region overlap
export function overlaps(ball: Point, box: Box): boolean {
  return (
    ball.x + RADIUS >= box.left &&
    ball.x - RADIUS <= box.right &&
    ball.y + RADIUS >= box.top &&
    ball.y - RADIUS <= box.bottom
  );
}
// #endregion

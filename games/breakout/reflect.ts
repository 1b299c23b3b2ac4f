import type { Point } from '@/lib/engine/game';
import { scale, subtract } from './vector';

// #region reflect
export function reflect(heading: Point, normal: Point): Point {
  const along = heading.x * normal.x + heading.y * normal.y;
  return subtract(heading, scale(normal, 2 * along));
}
// #endregion

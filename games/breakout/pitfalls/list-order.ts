import type { Point } from '@/lib/engine/game';
import type { Hit } from '../first-hit';
import { grow } from '../grow';
import { sweep } from '../sweep';
import type { Solid } from '../world';

// #region first-hit
export function firstHit(
  start: Point,
  path: Point,
  solids: Solid[],
): Hit | null {
  for (const solid of solids) {
    const impact = sweep(start, path, grow(solid));
    if (impact !== null) return { ...impact, solid };
  }
  return null;
}
// #endregion

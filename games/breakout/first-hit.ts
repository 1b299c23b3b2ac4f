import type { Point } from '@/lib/engine/game';
import { grow } from './grow';
import { sweep, type Impact } from './sweep';
import type { Solid } from './world';

export interface Hit extends Impact {
  solid: Solid;
}

// #region first-hit
export function firstHit(
  start: Point,
  path: Point,
  solids: Solid[],
): Hit | null {
  let first: Hit | null = null;

  for (const solid of solids) {
    const impact = sweep(start, path, grow(solid));
    if (impact === null) continue;
    if (first === null || impact.time < first.time) {
      first = { ...impact, solid };
    }
  }
  return first;
}
// #endregion

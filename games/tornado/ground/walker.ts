import type { Wind } from '../field/wind';
import { speedOf, type Body } from './body';
import { CALM, GROUND } from './settings';

/** Its velocity is what wind and gravity gave it, without its legs. */
export interface Walker extends Body {
  kind: 'you' | 'hen' | 'sheep' | 'cow';
  /** The wind speed that carries it off, in m/s. */
  liftThreshold: number;
  carried: boolean;
  /** Where it was a tick ago, for drawing. */
  last: { x: number; y: number; z: number };
}

/** The altitude of a standing walker's centre. */
export const STANDING = GROUND + 1;

export function createWalker(
  kind: Walker['kind'],
  x: number,
  y: number,
  liftThreshold = 18,
): Walker {
  const last = { x, y, z: STANDING };
  const atRest = { vx: 0, vy: 0, vz: 0, carried: false };
  return { kind, liftThreshold, ...last, ...atRest, last };
}

// #region carried
export function isCarried(walker: Walker, speed: number): boolean {
  const share = walker.carried ? 0.75 : 1;
  return speed >= share * walker.liftThreshold;
}
// #endregion

// #region walker
export function push(
  walker: Walker,
  wind: Wind,
  peak: number,
  dt: number,
): void {
  const speed = speedOf(wind);
  walker.carried = speed >= CALM && isCarried(walker, speed);
  if (speed < CALM) return;

  const up = walker.carried ? wind.z : Math.min(wind.z, 0);
  const perTick = 0.28 * Math.min(1, speed / peak);
  const share = 1 - (1 - perTick) ** (20 * dt);
  walker.vx += (wind.x - walker.vx) * share;
  walker.vy += (wind.y - walker.vy) * share;
  walker.vz += (up - walker.vz) * share;
}
// #endregion

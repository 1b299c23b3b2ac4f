import { square } from './maths';
import { hollow } from './vertical';

// In core radii. The three never touch, so only the nearest counts.
export const ORBIT = 0.7;
export const SIZE = 0.3;
const APART = (2 * Math.PI) / 3;

/** The angle of the satellite that is nearest to a point. */
export function nearestSatellite(
  east: number,
  north: number,
  phase: number,
): number {
  'use gpu';
  const ahead = Math.atan2(north, east) - phase;
  return phase + APART * Math.floor(ahead / APART + 0.5);
}

// #region satellite
export function satellite(peak: number, dx: number, dy: number) {
  'use gpu';
  const inside = Math.max(0, 1 - square(dx) - square(dy));
  return 0.3 * hollow(peak) * peak * 3.4939 * square(inside);
}
// #endregion

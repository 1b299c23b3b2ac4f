import type { Tornado } from '../field/tornado';
import { core, profile, ring } from '../field/vertical';

// #region vertical
export function vertical(
  tornado: Tornado,
  radii: number,
  height: number,
): number {
  'use gpu';
  const peak = tornado.peakWind;
  const wall = ring(radii);
  const middle = core(peak, radii) * (1 - wall);
  return peak * 0.6 * profile(height) * (wall + middle);
}
// #endregion

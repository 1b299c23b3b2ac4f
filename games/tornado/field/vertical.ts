import { ease, square } from './maths';
import type { Tornado } from './tornado';

// #region ring
export function ring(radii: number): number {
  'use gpu';
  if (radii < 1) return square(radii) * (2 - square(radii));
  return Math.exp(-square((radii - 1) / 0.9));
}
// #endregion

// #region core
export function hollow(peak: number): number {
  'use gpu';
  return ease((peak - 50) / (75 - 50));
}

export function core(peak: number, radii: number): number {
  'use gpu';
  if (radii >= 1) return 0;
  const rising = 1 - ease((peak - 29) / (50 - 29));
  return 0.3 * rising - 0.5 * hollow(peak);
}
// #endregion

// #region profile
export function profile(height: number): number {
  'use gpu';
  const build = ease(height / 0.06);
  return build * (1 - 0.8 * square(height - 0.5));
}
// #endregion

// #region corner
export function corner(layer: number): number {
  'use gpu';
  return 6.75 * layer * square(1 - layer);
}
// #endregion

// #region vertical
export function vertical(
  tornado: Tornado,
  radii: number,
  height: number,
  layer: number,
): number {
  'use gpu';
  const peak = tornado.peakWind;
  const wall = ring(radii);
  const crest = 0.6 * profile(height);

  const lift = tornado.on.ring * wall;
  const middle = tornado.on.core * core(peak, radii) * (1 - wall);
  const jet = tornado.on.corner * corner(layer) * wall;
  return peak * (crest * (lift + middle) + (0.8 - crest) * jet);
}
// #endregion

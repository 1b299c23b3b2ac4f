import { ease } from './maths';
import type { Tornado } from './tornado';

/** In core radii: where the wind ends, and where blocks are safe. */
export const REACH = 8;
export const DAMAGE_REACH = 2.6;

// #region edge
export function edge(
  tornado: Tornado,
  radii: number,
  above: number,
): number {
  'use gpu';
  const top = above / tornado.column;
  if (radii >= REACH || top < 0 || top >= 1.2) return 0;

  const side = tornado.on.fade * ease((radii - 6) / (REACH - 6));
  const roof = tornado.on.fade * ease((top - 1) / (1.2 - 1));
  return (1 - side) * (1 - roof);
}
// #endregion

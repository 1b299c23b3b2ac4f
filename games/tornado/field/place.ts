import type { Tornado } from './tornado';

/** 0 on the ground, 1 at the top of the column and above. */
export function columnShare(tornado: Tornado, above: number) {
  'use gpu';
  return Math.min(1, above / tornado.column);
}

/** 0 on the ground, 1 at the top of the corner flow and above. */
export function layerShare(tornado: Tornado, above: number) {
  'use gpu';
  return Math.min(1, above / tornado.layer);
}

// #region direction
export function direction(offset: number, radii: number): number {
  'use gpu';
  return offset / Math.max(radii, 1e-9);
}
// #endregion

import type { Tornado } from '../field/tornado';

// #region edge
export function edge(
  tornado: Tornado,
  radii: number,
  above: number,
): number {
  'use gpu';
  if (above < 0) return 0;
  return 1;
}
// #endregion

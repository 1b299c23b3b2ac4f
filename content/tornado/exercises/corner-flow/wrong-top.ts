// #region corner
export function corner(layer: number): number {
  'use gpu';
  return Math.min(1, 5 * layer);
}
// #endregion

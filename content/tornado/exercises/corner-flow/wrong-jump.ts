// #region corner
export function corner(layer: number): number {
  'use gpu';
  if (layer < 0.21) return Math.min(1, 5 * layer);
  return 0;
}
// #endregion

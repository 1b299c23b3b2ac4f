// #region corner
export function corner(layer: number): number {
  'use gpu';
  return Math.exp(-20 * (layer - 0.2) * (layer - 0.2));
}
// #endregion

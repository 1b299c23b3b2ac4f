// #region corner
export function corner(layer: number): number {
  'use gpu';
  return 6.25 * layer * (1 - layer);
}
// #endregion

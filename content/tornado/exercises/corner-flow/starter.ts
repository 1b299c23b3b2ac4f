// #region corner
export function corner(layer: number): number {
  'use gpu';
  return 4 * layer * (1 - layer);
}
// #endregion

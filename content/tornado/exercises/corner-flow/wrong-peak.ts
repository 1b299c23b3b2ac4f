// #region corner
export function corner(layer: number): number {
  'use gpu';
  return 6.75 * layer * (1 - layer) * (1 - layer);
}
// #endregion

// #region corner
export function corner(layer: number): number {
  'use gpu';
  if (layer < 0.2) return layer / 0.2;
  return (1 - layer) / 0.8;
}
// #endregion

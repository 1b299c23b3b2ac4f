// #region corner
export function corner(layer: number): number {
  'use gpu';
  const power = Math.log(0.5) / Math.log(0.2);
  return Math.sin(Math.PI * Math.pow(layer, power));
}
// #endregion

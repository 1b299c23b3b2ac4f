// #region direction
export function direction(offset: number, radii: number): number {
  'use gpu';
  return offset / radii;
}
// #endregion

// #region inflow
export function inflow(around: number, height: number): number {
  'use gpu';
  return -0.55 * around * Math.exp(-6 * height);
}
// #endregion

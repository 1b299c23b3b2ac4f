// #region inflow
export function inflow(around: number, height: number): number {
  'use gpu';
  const entering = Math.exp(-6 * height);
  const leaving = Math.exp(-6 * (1 - height));
  return -0.55 * around * (entering + leaving);
}
// #endregion

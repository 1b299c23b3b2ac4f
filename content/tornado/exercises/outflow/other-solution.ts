// #region inflow
export function inflow(around: number, height: number): number {
  'use gpu';
  if (height > 0.5) return -inflow(around, 1 - height);
  return (-0.55 * around) / Math.exp(6 * height);
}
// #endregion

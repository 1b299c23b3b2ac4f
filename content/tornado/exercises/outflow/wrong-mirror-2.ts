// #region inflow
export function inflow(around: number, height: number): number {
  'use gpu';
  const entering = Math.exp(-6 * height);
  return 0.55 * around * (height > 0.5 ? entering : -entering);
}
// #endregion

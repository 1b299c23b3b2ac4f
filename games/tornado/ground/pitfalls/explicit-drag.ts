// #region drag
export function dragged(
  velocity: number,
  wind: number,
  k: number,
): number {
  'use gpu';
  return velocity + k * (wind - velocity);
}
// #endregion

// #region swirl
export function swirl(
  peak: number,
  radii: number,
  height: number,
): number {
  'use gpu';
  const atWall = peak * (1 - 0.2 * height);
  if (radii < 1) return atWall * radii;
  return atWall * decay(radii);
}
// #endregion

// #region decay
export function decay(radii: number): number {
  'use gpu';
  if (radii < 1) return 1;
  return Math.pow(radii, -0.7);
}
// #endregion

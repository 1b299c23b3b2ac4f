import { decay } from '@/games/tornado/field/swirl';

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

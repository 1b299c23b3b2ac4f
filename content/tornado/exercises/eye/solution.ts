import { decay } from '@/games/tornado/field/swirl';

// #region swirl
export function swirl(
  peak: number,
  radii: number,
  height: number,
): number {
  'use gpu';
  const atWall = peak * (1 - 0.2 * height);
  if (radii < 0.5) return 0;
  if (radii < 1) return (atWall * (radii - 0.5)) / 0.5;
  return atWall * decay(radii);
}
// #endregion

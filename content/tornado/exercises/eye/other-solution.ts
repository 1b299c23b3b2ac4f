import { decay } from '@/games/tornado/field/swirl';

// #region swirl
export function swirl(v: number, r: number, h: number): number {
  const ramp = Math.max(0, Math.min(1, 2 * r - 1));
  return v * (1 - h / 5) * ramp * decay(r);
}
// #endregion

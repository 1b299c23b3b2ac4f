import { decay } from './swirl';

// #region travel
export function travel(velocity: number, radii: number): number {
  'use gpu';
  return velocity * decay(radii);
}
// #endregion

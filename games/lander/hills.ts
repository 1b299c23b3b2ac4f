import { randomBetween, type Random } from '@/lib/engine/random';
import { COLUMNS } from './ground';

// #region hills
const ROUGHNESS = 0.6;

export function makeHills(random: Random): number[] {
  let ground = [108, 120, 138, 112];
  let bump = 14;

  while (ground.length < COLUMNS) {
    ground = ground.flatMap((y, i, all) => {
      const middle = (y + all[(i + 1) % all.length]) / 2;
      return [y, middle + randomBetween(random, -bump, bump)];
    });
    bump *= ROUGHNESS;
  }
  return ground;
}
// #endregion

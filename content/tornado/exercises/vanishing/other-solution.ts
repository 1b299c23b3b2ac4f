import type { Tornado } from '@/games/tornado/field/tornado';
import { windAt, type Wind } from '@/games/tornado/field/wind';

// #region sum
export function totalWind(
  tornadoes: Tornado[],
  x: number,
  y: number,
  z: number,
): Wind {
  const total = { x: 0, y: 0, z: 0 };
  for (const tornado of tornadoes) {
    const wind = windAt(tornado, x, y, z);
    // Out of this one's reach.
    if (!wind.x && !wind.y && !wind.z) continue;
    total.x += wind.x;
    total.y += wind.y;
    total.z += wind.z;
  }
  return total;
}
// #endregion

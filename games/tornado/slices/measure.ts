import { length } from '../field/maths';
import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import type { Wind } from '../field/wind';
import type { Quantity } from './settings';
import type { Sight } from './sight';

/** One part of a wind that blows `east` and `north` of an axis. */
export function measure(
  quantity: Quantity,
  wind: Wind,
  east: number,
  north: number,
): number {
  if (quantity === 'speed') return length(wind.x, wind.y, wind.z);
  if (quantity === 'vertical') return wind.z;

  const distance = Math.max(length(east, north, 0), 1e-9);
  if (quantity === 'radial') {
    return (wind.x * east + wind.y * north) / distance;
  }
  return (wind.y * east - wind.x * north) / distance;
}

/** The sight's quantity at a point of the vertical slice. */
export function measureOnCut(
  { axis, cut, quantity }: Sight,
  tornadoes: Tornado[],
  along: number,
  z: number,
): number {
  const [east, north] = [along * cut.x, along * cut.y];
  const wind = totalWind(
    tornadoes,
    axis.x + east,
    axis.y + north,
    z,
  );
  return measure(quantity, wind, east, north);
}

// Two textbook vortices, in peak winds, each peaking at 1 radius.

export function rankine(radii: number): number {
  return Math.min(radii, 1 / radii);
}

const BURGERS_PEAK = 1.1209;

export function burgersRott(radii: number): number {
  const shape = (r: number) => (1 - Math.exp(-r * r)) / r;
  if (radii === 0) return 0;
  return shape(BURGERS_PEAK * radii) / shape(BURGERS_PEAK);
}

import type { SettingRange } from '@/lib/engine/game';

/** What all the tornadoes of a world have in common. */
export const WORLD_RANGES = {
  coreRadiusAtEf0: range(6, 2, 15, 0.5, 'm'),
  radiusGrowthExponent: range(1.5, 0, 2.5, 0.1),
  cloudBaseAltitude: range(183, 60, 400, 1, 'm'),
  turbulence: range(0.22, 0, 0.6, 0.01),
};

/** What each tornado has of its own. */
export const TORNADO_RANGES = {
  peakWind: range(29, 29, 100, 1, 'm/s'),
  x: range(0, -2000, 2000, 1, 'm'),
  y: range(0, -2000, 2000, 1, 'm'),
  ground: range(64, 0, 200, 1, 'm'),
  travelX: range(0, -25, 25, 1, 'm/s'),
  travelY: range(0, -25, 25, 1, 'm/s'),
  phase: range(0, 0, 6.3, 0.1, 'rad'),
};

export type TornadoSettings = Record<
  keyof typeof WORLD_RANGES | keyof typeof TORNADO_RANGES,
  number
>;

/** The peak wind at which EF0 to EF5 begin, in m/s. */
export const EF_WINDS = [29, 38, 50, 61, 75, 90];

/** The rating of a peak wind, from 0 for EF0 to 5 for EF5. */
export function rating(peakWind: number): number {
  const reached = EF_WINDS.findLastIndex((at) => peakWind >= at);
  return Math.max(0, reached);
}

export function range(
  initial: number,
  min: number,
  max: number,
  step: number,
  unit?: string,
): SettingRange {
  return { initial, min, max, step, unit };
}

import type { TornadoSettings } from './settings';

// #region radius
export function coreRadius(settings: TornadoSettings): number {
  const strength = settings.peakWind / 29;
  const growth = strength ** settings.radiusGrowthExponent;
  return settings.coreRadiusAtEf0 * growth;
}

export function funnelRadius(radius: number, height: number) {
  return radius * (1 + 3 * height * height);
}
// #endregion

// #region column
export function columnHeight(settings: TornadoSettings): number {
  const { cloudBaseAltitude, ground } = settings;
  return Math.max(40, cloudBaseAltitude - ground);
}
// #endregion

/** The depth of the layer that the corner flow fills, in metres. */
export function cornerDepth(radius: number, column: number) {
  return Math.min(0.45 * radius, column / 4);
}

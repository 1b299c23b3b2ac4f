import { withinHalfLap } from './maths';

/** The lean from upright, from -180° to 180°. */
export function tilt(degrees: number): number {
  return withinHalfLap(degrees, 360);
}

export function toRadians(degrees: number): number {
  return (tilt(degrees) * Math.PI) / 180;
}

// Browsers disagree on the last bits of a sine. Rounding to 32
// bits drops those, for each of the 960 angles that steering gives.
// #region angle
export function sin(degrees: number): number {
  return Math.fround(Math.sin(toRadians(degrees)));
}

export function cos(degrees: number): number {
  return Math.fround(Math.cos(toRadians(degrees)));
}
// #endregion

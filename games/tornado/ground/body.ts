import { length } from '../field/maths';
import type { Wind } from '../field/wind';

/** Anything that the wind moves: its centre, and its velocity. */
export interface Body {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
}

export function speedOf(wind: Wind): number {
  return length(wind.x, wind.y, wind.z);
}

import { length } from '../field/maths';
import type { Wind } from '../field/wind';
import type { Body } from './body';
import { GRAVITY, GROUND } from './settings';

/** The altitude of a resting piece's centre. */
export const FLOOR = GROUND + 0.5;

// #region drag
export function dragged(
  velocity: number,
  wind: number,
  k: number,
): number {
  'use gpu';
  return (velocity + k * wind) / (1 + k);
}
// #endregion

// #region debris
export function fly(
  piece: Body,
  wind: Wind,
  terminalSpeed: number,
  dt: number,
): Body {
  'use gpu';
  const slip = length(
    wind.x - piece.vx,
    wind.y - piece.vy,
    wind.z - piece.vz,
  );
  const k = (GRAVITY * slip * dt) / (terminalSpeed * terminalSpeed);
  let vx = dragged(piece.vx, wind.x, k);
  let vy = dragged(piece.vy, wind.y, k);
  let vz = dragged(piece.vz - GRAVITY * dt, wind.z, k);

  if (piece.z + vz * dt < FLOOR) {
    vx /= 1 + 3 * dt;
    vy /= 1 + 3 * dt;
    vz = (FLOOR - piece.z) / dt;
  }
  const x = piece.x + vx * dt;
  const y = piece.y + vy * dt;
  return { x, y, z: piece.z + vz * dt, vx, vy, vz };
}
// #endregion

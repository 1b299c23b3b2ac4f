// Dust is scenery: far too many pieces for the state, and harmless.
// All that sets one apart is its grain, a number from 0 to 1.

import type { Tornado } from '../../field/tornado';
import type { Body } from '../body';
import { FLOOR } from '../debris';

/** Another number from 0 to 1, which seems unrelated to `grain`. */
export function shuffled(grain: number, times: number): number {
  'use gpu';
  return grain * times - Math.floor(grain * times);
}

/** Where a piece starts: at rest, on the grass round a tornado. */
export function scatter(tornado: Tornado, grain: number): Body {
  'use gpu';
  const radii = 0.7 + 1.9 * shuffled(grain, 61.3);
  const angle =
    2 * Math.PI * shuffled(grain, 1021.7) + tornado.phase;
  const x = tornado.x + radii * tornado.radius * Math.cos(angle);
  const y = tornado.y + radii * tornado.radius * Math.sin(angle);
  return { x, y, z: FLOOR, vx: 0, vy: 0, vz: 0 };
}

/** Seconds until the piece starts again from the grass. */
export function lifetime(grain: number): number {
  'use gpu';
  return 2 + 9 * shuffled(grain, 251.9);
}

export function terminalSpeed(lightest: number, grain: number) {
  'use gpu';
  return lightest * (1 + 2 * grain * grain);
}

/** Pieces fade before they go, and on the far side of the funnel. */
export function opacity(life: number, radiiBehind: number): number {
  'use gpu';
  const behind = Math.min(1, Math.max(0, radiiBehind));
  return Math.min(1, Math.max(0, life)) * (1 - 0.6 * behind);
}

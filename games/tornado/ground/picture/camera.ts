// The camera looks due north, and only slides its picture about. So
// walls stay upright, and what was drawn once can be used again.

import { GROUND } from '../settings';
import type { Walker } from '../walker';

/** How far south of the village the eye is, and its altitude. */
const DISTANCE = 115;
export const EYE = GROUND + 48;
/** Anything farther south is behind the reader, or nearly. */
export const NEAREST = -90;

/** The whole picture, in metres at the village's distance. */
export const PICTURE = { width: 150, height: 112, horizon: 45 };
/** Under this many pixels a metre, the camera follows the walker. */
const LEAST_SCALE = 2.2;

export interface Camera {
  /** Where the middle of the horizon is on the canvas. */
  left: number;
  top: number;
  /** Pixels a metre, at the village's distance. */
  scale: number;
}

/** Pixels a metre, for something that is `y` metres to the north. */
export function zoom(camera: Camera, y: number): number {
  'use gpu';
  return (camera.scale * DISTANCE) / (DISTANCE + y);
}

export function across(camera: Camera, x: number, y: number) {
  'use gpu';
  return camera.left + x * zoom(camera, y);
}

export function down(camera: Camera, y: number, z: number) {
  'use gpu';
  return camera.top + (EYE - z) * zoom(camera, y);
}

/** Where a walker is, `fraction` of the way through its last move. */
export function between(
  { x, y, z, last }: Walker,
  fraction: number,
) {
  return {
    x: last.x + (x - last.x) * fraction,
    y: Math.max(NEAREST, last.y + (y - last.y) * fraction),
    z: last.z + (z - last.z) * fraction,
  };
}

/** Looks from the walker toward the storm, if not all of it fits. */
export function aim(
  you: Walker,
  storm: { x: number },
  view: { width: number; height: number; fraction: number },
): Camera {
  const { width, height } = view;
  const scale = Math.max(
    LEAST_SCALE,
    width / PICTURE.width,
    height / PICTURE.height,
  );
  const { x, y, z } = between(you, view.fraction);
  const centred = { left: 0, top: 0, scale };
  const half = (PICTURE.width / 2) * scale;
  const sky = PICTURE.horizon * scale;
  const land = PICTURE.height * scale - sky;
  const toStorm = 0.7 * (storm.x - x) * scale;
  const lean = Math.min(
    0.4 * width,
    Math.max(-0.4 * width, toStorm),
  );
  const left = width / 2 - across(centred, x, y) - lean;
  // It keeps the ground in sight for as long as the walker lets it.
  const top = Math.max(
    0.8 * height - down(centred, y, GROUND),
    0.25 * height - down(centred, y, z),
  );
  return {
    left: Math.min(half, Math.max(width - half, left)),
    top: Math.min(sky, Math.max(height - land, top)),
    scale,
  };
}

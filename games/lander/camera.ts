import type { Point, View } from '@/lib/engine/game';
import {
  HEIGHT,
  SPACING,
  WIDTH,
  groundOf,
  type Terrain,
} from './ground';
import { ease, mix } from './maths';

/** The part of the world that fills the canvas, in metres. */
export interface Camera {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The ground around `x`, blurred so that no rock shakes the view. */
function groundAround(terrain: Terrain, x: number): number {
  const radius = 6;
  const centre = x / SPACING;
  let sum = 0;
  for (let i = 1 - radius; i <= radius; i++) {
    const column = Math.floor(centre) + i;
    const weight = radius - Math.abs(column - centre);
    sum += weight * groundOf(terrain, column);
  }
  return sum / (radius * radius);
}

/** The whole of the lap that the craft is on, held still. */
export function overview({ x }: Point): Camera {
  const left = WIDTH * Math.floor(x / WIDTH);
  return { left, top: 0, width: WIDTH, height: HEIGHT };
}

// #region camera
const CLOSE_UP_HEIGHT = 56;

export function follow(
  craft: Point,
  terrain: Terrain,
  view: View<unknown>,
): Camera {
  const groundY = groundAround(terrain, craft.x);
  const closeness = ease(80, 10, groundY - craft.y);

  const height = mix(HEIGHT - 15, CLOSE_UP_HEIGHT, closeness);
  const width = (height * view.width) / view.height;
  const bottom = mix(HEIGHT, groundY + 0.25 * height, closeness);
  const top = Math.min(bottom - height, craft.y - 0.12 * height);
  return { left: craft.x - width / 2, top, width, height };
}
// #endregion

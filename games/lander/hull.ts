import type { Point } from '@/lib/engine/game';
import { cos, sin } from './angle';
import {
  SPACING,
  groundAt,
  groundOf,
  type Terrain,
} from './ground';
import { mix } from './maths';
import type { Pose } from './state';

/** The right foot, in metres from the craft's centre. */
export const FOOT = { x: 4, y: 3 };
/** No part of the craft is farther than this from its centre. */
export const REACH = 5;

const FEET = [{ x: -FOOT.x, y: FOOT.y }, FOOT];

/** From foot to foot over the cabin, and back under the engine. */
const OUTLINE = [
  FEET[0],
  { x: -3.2, y: 0.2 },
  { x: -1.6, y: -3.8 },
  { x: 1.6, y: -3.8 },
  { x: 3.2, y: 0.2 },
  FEET[1],
  { x: 0, y: 2.1 },
];

/** Where points of the craft are in the world. */
export function place(points: Point[], pose: Pose): Point[] {
  const sine = sin(pose.angle);
  const cosine = cos(pose.angle);
  return points.map(({ x, y }) => ({
    x: pose.x + x * cosine - y * sine,
    y: pose.y + x * sine + y * cosine,
  }));
}

export function feet(pose: Pose): Point[] {
  return place(FEET, pose);
}

/** The lower foot's height above the ground beneath it. */
export function altitude(terrain: Terrain, pose: Pose): number {
  const gaps = feet(pose).map(
    ({ x, y }) => groundAt(terrain, x) - y,
  );
  return Math.min(...gaps);
}

/** How far the craft can drop before any part of it touches. */
export function clearance(terrain: Terrain, pose: Pose): number {
  const corners = place(OUTLINE, pose);
  let gap = Infinity;
  let from = corners[corners.length - 1];

  for (const to of corners) {
    gap = Math.min(gap, groundAt(terrain, to.x) - to.y);

    // A peak can also slip between two corners and meet the edge.
    const first = Math.floor(Math.min(from.x, to.x) / SPACING) + 1;
    const end = Math.max(from.x, to.x) / SPACING;
    for (let column = first; column < end; column++) {
      const share = (column * SPACING - from.x) / (to.x - from.x);
      const edgeY = mix(from.y, to.y, share);
      gap = Math.min(gap, groundOf(terrain, column) - edgeY);
    }
    from = to;
  }
  return gap;
}

import type { Point } from '@/lib/engine/game';
import type { Colours } from './colours';

export interface Part {
  /** Metres from the craft's centre. */
  points: Point[];
  /** A part with no paint is a strut. */
  paint?: keyof Colours;
}

/** `xy` lists x, y, x, y… */
function part(xy: number[], paint?: keyof Colours): Part {
  const points: Point[] = [];
  for (let i = 0; i < xy.length; i += 2) {
    points.push({ x: xy[i], y: xy[i + 1] });
  }
  return { points: paint ? [...points, points[0]] : points, paint };
}

function leg(side: number): Part[] {
  return [
    part([2.2 * side, -0.3, 3.1 * side, 0.4, 3.7 * side, 2.9]),
    part([2.2 * side, 1.1, 3.4 * side, 1.7]),
    part([3.2 * side, 2.9, 4.1 * side, 2.9]),
  ];
}

export const PARTS: Part[] = [
  ...leg(-1),
  ...leg(1),
  part([-0.5, 1.2, 0.5, 1.2, 0.9, 2.1, -0.9, 2.1], 'cabin'),
  part([-2.2, -0.5, 2.2, -0.5, 2.2, 1.2, -2.2, 1.2], 'foil'),
  // prettier-ignore
  part([
    -1.3, -0.5, -2, -1.4, -2, -2.7, -1, -3.8,
    1, -3.8, 2, -2.7, 2, -1.4, 1.3, -0.5,
  ], 'cabin'),
  part([-0.9, -2.7, 0.9, -2.7, 0, -1.5], 'pad'),
];

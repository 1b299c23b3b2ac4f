import { grow } from '@/games/breakout/grow';
import { overlaps } from '@/games/breakout/overlap';
import { slab, type Stay } from '@/games/breakout/slab';
import { sweep } from '@/games/breakout/sweep';
import { subtract } from '@/games/breakout/vector';
import type { Point } from '@/lib/engine/game';

export const WIDTH = 40;
export const HEIGHT = 24;
export const BRICK = { left: 14.5, right: 25.5, top: 10.5, bottom: 13.5 };
export const GROWN = grow(BRICK);

/** What the game's own functions make of a path past the figure's brick. */
export function study(start: Point, end: Point) {
  const path = subtract(end, start);
  const x = slab(start.x, path.x, GROWN.left, GROWN.right);
  const y = slab(start.y, path.y, GROWN.top, GROWN.bottom);
  const both = { enter: Math.max(x.enter, y.enter), exit: Math.min(x.exit, y.exit) };
  const impact = sweep(start, path, GROWN);
  return {
    path,
    stays: { x, y, both },
    impact,
    verdict: impact ? 'hit' : whyNot(both),
    face: impact ? faceOf(impact.normal) : 'none',
    tunnels: impact !== null && !overlaps(end, BRICK),
  };
}

function whyNot({ enter, exit }: Stay): string {
  if (enter >= exit) return 'beside';
  if (enter > 1) return 'later';
  return exit > 0 ? 'inside' : 'behind';
}

function faceOf({ x, y }: Point): string {
  if (x !== 0) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'top' : 'bottom';
}

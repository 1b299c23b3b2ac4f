import type { Point } from '@/lib/engine/game';
import { slab } from '@/games/breakout/slab';
import { HAIR, type Impact } from '@/games/breakout/sweep';
import type { Box } from '@/games/breakout/world';

// #region sweep
export function sweep(
  start: Point,
  path: Point,
  box: Box,
): Impact | null {
  const x = slab(start.x, path.x, box.left, box.right);
  const y = slab(start.y, path.y, box.top, box.bottom);
  const enter = Math.max(x.enter, y.enter);
  const exit = Math.min(x.exit, y.exit);

  if (enter >= exit) return null; // It passes by.
  if (enter < -HAIR) return null; // That was in the past.

  const normal =
    x.enter > y.enter
      ? { x: -Math.sign(path.x), y: 0 }
      : { x: 0, y: -Math.sign(path.y) };
  return { time: Math.max(enter, 0), normal };
}
// #endregion

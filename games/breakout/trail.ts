import type { Point } from '@/lib/engine/game';
import type { State } from './state';
import { add, length, scale, subtract } from './vector';

// #region along
/** The point that is `share` of the way along a bent line. */
export function along(points: Point[], share: number): Point {
  const legs = points
    .slice(1)
    .map((p, i) => subtract(p, points[i]));
  const total = legs.reduce((sum, leg) => sum + length(leg), 0);
  let distance = share * total;

  for (const [i, leg] of legs.entries()) {
    if (distance < length(leg)) {
      return add(points[i], scale(leg, distance / length(leg)));
    }
    distance -= length(leg);
  }
  return points[points.length - 1];
}
// #endregion

/** Where the ball was some ticks ago, as far back as we know. */
export function ballAgo(
  { ball, trail }: State,
  ticks: number,
): Point {
  if (trail.length === 0) return ball;
  const whole = Math.floor(ticks);
  if (whole >= trail.length) return trail[trail.length - 1][0];
  return along(trail[whole], 1 - (ticks - whole));
}

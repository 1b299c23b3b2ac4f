import type { Point } from '@/lib/engine/game';
import { firstHit } from './first-hit';
import { paddleAt } from './paddle';
import { reflect } from './reflect';
import { WALLS } from './solids';
import type { State } from './state';
import { add, scale } from './vector';
import { SIZE } from './world';

/** A paddle as wide as the world. */
const FLOOR = { ...paddleAt(0), left: 0, right: SIZE };

// #region forecast
/** Each place where the ball will bounce, down to the paddle. */
export function forecast(state: State): Point[] {
  let { ball, heading } = state;
  let solids = [FLOOR, ...WALLS, ...state.bricks];
  const points = [ball];

  while (points.length < 60) {
    const path = scale(heading, 2 * SIZE);
    const hit = firstHit(ball, path, solids);
    if (hit === null) break;

    ball = add(ball, scale(path, hit.time));
    heading = reflect(heading, hit.normal);
    points.push(ball);
    if (hit.solid === FLOOR) break;
    if (hit.solid.kind === 'brick') {
      solids = solids.filter((solid) => solid !== hit.solid);
    }
  }
  return points;
}
// #endregion

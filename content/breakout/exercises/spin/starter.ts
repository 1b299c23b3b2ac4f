import type { Point } from '@/lib/engine/game';
import { randomBetween } from '@/lib/engine/random';
import { REACH } from '@/games/breakout/paddle';
import type { State } from '@/games/breakout/state';
import { normalise } from '@/games/breakout/vector';

// #region aim
export const MAX_LEAN = 1.5;
const WOBBLE = 0.05;

export function aim(state: State): Point {
  const offset = (state.ball.x - state.paddleX) / REACH;
  const wobble = randomBetween(state.random, -WOBBLE, WOBBLE);
  const lean = offset * MAX_LEAN + wobble;
  return normalise({ x: lean, y: -1 });
}
// #endregion

import type { Point } from '@/lib/engine/game';
import { randomBetween } from '@/lib/engine/random';
import { REACH } from './paddle';
import type { State } from './state';
import { normalise } from './vector';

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

export function returnBall(state: State): void {
  state.heading = aim(state);
  state.streak = 0;
  state.returnedAt = state.ticks;
}

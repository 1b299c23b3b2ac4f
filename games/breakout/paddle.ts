import type { State } from './state';
import { clamp } from './vector';
import { RADIUS, SIZE, TICK_SECONDS, type Solid } from './world';

const HALF_WIDTH = 9;
const TOP = 90;

/** How far from the paddle's middle the ball can be, and touch. */
export const REACH = HALF_WIDTH + RADIUS;
/** The height of a ball that sits on the paddle. */
export const RESTING_Y = TOP - RADIUS;

export function paddleAt(x: number): Solid {
  return {
    kind: 'paddle',
    left: x - HALF_WIDTH,
    right: x + HALF_WIDTH,
    top: TOP,
    bottom: TOP + 2,
  };
}

/** One tick's move. A faster ball needs a faster paddle. */
export function paddleStride({ settings }: State): number {
  return (70 + settings.speed / 2) * TICK_SECONDS;
}

export function steer(state: State): void {
  const way = Number(state.held.right) - Number(state.held.left);
  const x = state.paddleX + way * paddleStride(state);
  state.lastPaddleX = state.paddleX;
  state.paddleX = clamp(x, HALF_WIDTH, SIZE - HALF_WIDTH);
}

import { MAX_LEAN } from './aim';
import { forecast } from './forecast';
import { paddleStride, REACH, RESTING_Y } from './paddle';
import type { State } from './state';
import { clamp } from './vector';

/** Any nearer to the paddle's end, and it might miss. */
const MAX_OFFSET = 0.6;

/** Where the paddle must be to send the ball at the last brick. */
function bestPlace(state: State): number {
  const { ball, bricks, paddleX } = state;
  if (bricks.length === 0) return paddleX;
  if (ball.y > RESTING_Y) return ball.x;

  const points = forecast(state);
  const landing = points[points.length - 1];
  const { left, right, bottom } = bricks[bricks.length - 1];
  const across = (left + right) / 2 - landing.x;
  const offset = across / (RESTING_Y - bottom) / MAX_LEAN;
  return landing.x - REACH * clamp(offset, -MAX_OFFSET, MAX_OFFSET);
}

export function chooseKeys(state: State): State['held'] {
  const gap =
    state.serveIn > 0 ? 0 : bestPlace(state) - state.paddleX;
  const slack = 0.51 * paddleStride(state);
  return { left: gap < -slack, right: gap > slack };
}

import type { Colours } from './colours';
import { fillDisc, strokeLine } from './shapes';
import type { State } from './state';
import { ballAgo } from './trail';
import { RADIUS } from './world';

// #region draw-ball
export function drawBall(
  context: CanvasRenderingContext2D,
  state: State,
  colours: Colours,
  lag: number,
): void {
  context.fillStyle = colours.ball;
  fillDisc(context, ballAgo(state, lag), RADIUS);
}
// #endregion

/** Faint strokes, each longer and thinner than the one before. */
export function drawTail(
  context: CanvasRenderingContext2D,
  state: State,
  colours: Colours,
  lag: number,
): void {
  if (state.serveIn > 0) return;
  const points = Array.from({ length: 49 }, (_, i) =>
    ballAgo(state, lag + i / 4),
  );

  context.strokeStyle = colours.paddle;
  context.globalAlpha = 0.06;
  for (let n = 1; n <= 12; n++) {
    const width = 2 * RADIUS * (1 - n / 14);
    strokeLine(context, points.slice(0, 4 * n + 1), width);
  }
  context.globalAlpha = 1;
}

import type { Colours } from '../colours';
import { fillDisc, strokeLine } from '../shapes';
import type { State } from '../state';
import { ballAgo } from '../trail';
import { RADIUS } from '../world';

// #region draw-ball
import { forecast } from '@/games/breakout/forecast';

export function drawBall(
  context: CanvasRenderingContext2D,
  state: State,
  colours: Colours,
  lag: number,
): void {
  context.fillStyle = context.strokeStyle = colours.ball;
  fillDisc(context, ballAgo(state, lag), RADIUS);
  if (state.serveIn > 0) return;

  // Drawn from the far end, so that the dots keep still.
  context.setLineDash([0, 2]);
  strokeLine(context, forecast(state).reverse(), 0.6);
  context.setLineDash([]);
}
// #endregion

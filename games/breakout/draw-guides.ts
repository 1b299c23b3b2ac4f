import type { Colours } from './colours';
import { grow } from './grow';
import { paddleAt } from './paddle';
import { fillDisc, strokeLine } from './shapes';
import { WALLS } from './solids';
import type { State } from './state';
import { ballAgo } from './trail';

/** The grown boxes, and the ball's path with a dot for each tick. */
export function drawGuides(
  context: CanvasRenderingContext2D,
  state: State,
  colours: Colours,
  lag: number,
): void {
  context.strokeStyle = context.fillStyle = colours.ball;

  // Around a whole wall, the outlines would be a tangle.
  const bricks = state.bricks.length > 8 ? [] : state.bricks;
  context.globalAlpha = 0.5;
  context.lineWidth = 0.2;
  context.setLineDash([0.7, 0.6]);
  for (const solid of [
    ...WALLS,
    ...bricks,
    paddleAt(state.paddleX),
  ]) {
    const { left, right, top, bottom } = grow(solid);
    context.strokeRect(left, top, right - left, bottom - top);
  }
  context.setLineDash([]);

  const points = Array.from({ length: 24 * 16 }, (_, i) =>
    ballAgo(state, lag + i / 16),
  );
  strokeLine(context, points, 0.25);
  context.globalAlpha = 1;
  for (const [start] of state.trail) fillDisc(context, start, 0.45);
}

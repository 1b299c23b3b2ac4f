import type { View } from '@/lib/engine/game';
import type { Colours } from './colours';
import { drawBall, drawTail } from './draw-ball';
import { drawBoard } from './draw-board';
import { drawBrick, drawBurst } from './draw-brick';
import { drawGuides } from './draw-guides';
import { drawPaddle } from './draw-paddle';
import type { State } from './state';
import { SIZE, TICK_MS } from './world';

export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  view: View<Colours>,
): void {
  const { colours, reducedMotion } = view;
  // The picture runs up to one tick behind the state.
  const lag = state.outcome === null ? 1 - view.fraction : 0;
  const now = state.ticks - lag + view.sinceEndMs / TICK_MS;

  context.scale(view.width / SIZE, view.height / SIZE);
  drawBoard(context, colours);

  for (const brick of state.bricks) {
    drawBrick(context, brick, colours);
  }
  if (state.guides) drawGuides(context, state, colours, lag);
  else if (!reducedMotion) drawTail(context, state, colours, lag);

  if (!reducedMotion) {
    for (const { brick, at } of state.broken) {
      drawBurst(context, brick, colours, now - at);
    }
  }

  const x =
    state.paddleX + (state.lastPaddleX - state.paddleX) * lag;
  const dip = reducedMotion ? 0 : recoil(state, now);
  drawPaddle(context, state, colours, { x, y: dip });
  drawBall(context, state, colours, lag);
}

/** The paddle gives a little under the ball, and springs back. */
function recoil({ returnedAt }: State, now: number): number {
  if (returnedAt === null) return 0;
  const age = (now - returnedAt) / 8;
  return Math.max(0, 4 * age * (1 - age));
}

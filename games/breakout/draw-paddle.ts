import type { Point } from '@/lib/engine/game';
import type { Colours } from './colours';
import { paddleAt } from './paddle';
import { fillBox, fillDisc } from './shapes';
import type { State } from './state';

// #region draw-paddle
export function drawPaddle(
  context: CanvasRenderingContext2D,
  { lives }: State,
  colours: Colours,
  { x, y: dip }: Point,
): void {
  const paddle = paddleAt(x);
  paddle.top += dip;
  paddle.bottom += dip;
  context.fillStyle = colours.paddle;
  fillBox(context, paddle, 1);

  // One stud for each life, where the player is already looking.
  context.fillStyle = colours.board;
  for (let n = 0; n < lives; n++) {
    const across = 2 * n - (lives - 1);
    fillDisc(context, { x: x + across, y: paddle.top + 1 }, 0.45);
  }
}
// #endregion

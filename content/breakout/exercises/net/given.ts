import type { Colours } from '@/games/breakout/colours';
import { paddleAt } from '@/games/breakout/paddle';
import { fillBox } from '@/games/breakout/shapes';
import type { State } from '@/games/breakout/state';
import type { Point } from '@/lib/engine/game';

// #region draw-paddle
export function drawPaddle(
  context: CanvasRenderingContext2D,
  { netUsed }: State & { netUsed?: boolean },
  colours: Colours,
  { x }: Point,
): void {
  context.fillStyle = colours.paddle;
  fillBox(context, paddleAt(x), 1);
  if (netUsed) return;

  for (let left = 0.5; left < 100; left += 4) {
    context.fillRect(left, 96, 3, 0.5);
  }
}
// #endregion

import { rowColour, type Colours } from '@/games/breakout/colours';
import { fillBox } from '@/games/breakout/shapes';
import type { Brick } from '@/games/breakout/world';

// #region draw-brick
export function drawBrick(
  context: CanvasRenderingContext2D,
  brick: Brick & { cracked?: boolean },
  colours: Colours,
): void {
  context.fillStyle = rowColour(colours, brick.row);
  fillBox(context, brick, 0.9);
  if (!brick.cracked) return;

  context.strokeStyle = colours.board;
  context.lineWidth = 0.5;
  context.beginPath();
  for (const [down, across] of [6, 4.8, 6.2, 5].entries()) {
    context.lineTo(brick.left + across, brick.top + down);
  }
  context.stroke();
}
// #endregion

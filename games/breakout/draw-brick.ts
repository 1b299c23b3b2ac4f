import { rowColour, type Colours } from './colours';
import { fillBox, fillDisc } from './shapes';
import type { Brick } from './world';

const BURST_TICKS = 22;

// #region draw-brick
export function drawBrick(
  context: CanvasRenderingContext2D,
  brick: Brick,
  colours: Colours,
): void {
  context.fillStyle = rowColour(colours, brick.row);
  fillBox(context, brick, 0.9);
}
// #endregion

/** A broken brick fades, and scatters crumbs that fall. */
export function drawBurst(
  context: CanvasRenderingContext2D,
  brick: Brick,
  colours: Colours,
  ticks: number,
): void {
  const age = Math.max(ticks / BURST_TICKS, 0);
  if (age >= 1) return;

  context.globalAlpha = 0.45 * Math.max(1 - 2 * age, 0);
  drawBrick(context, brick, colours);

  context.globalAlpha = 1 - age * age;
  const middle = (brick.left + brick.right) / 2;
  for (let n = -4; n <= 4; n++) {
    // Uneven, with no need for the game's random numbers.
    const toss = (n * n * 3 + n + brick.row) % 5;
    const x = middle + n * (1 + 1.2 * age);
    const y = brick.top + 1.5 + age * (9 * age + 4 - 2.5 * toss);
    fillDisc(context, { x, y }, (0.4 + toss / 12) * (1 - age / 2));
  }
  context.globalAlpha = 1;
}

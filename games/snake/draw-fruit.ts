import type { Colours } from './colours';
import { disc, line } from './shapes';
import type { State } from './state';

// #region draw-fruit
export function drawFruit(
  context: CanvasRenderingContext2D,
  { fruit }: State,
  colours: Colours,
): void {
  if (fruit === null) return;
  const { x, y } = fruit;

  disc(context, { x, y: y + 0.04 }, 0.38, colours.fruit);
  disc(context, { x: x - 0.13, y: y - 0.08 }, 0.08, '#ffffff99');

  const stalk = { x: x + 0.03, y: y - 0.32 };
  const tip = { x: x + 0.2, y: y - 0.43 };
  line(context, stalk, tip, 0.15, colours.leaf);
}
// #endregion

import type { View } from '@/lib/engine/game';
import { SIZE } from './board';
import type { Colours } from './colours';
import { drawFruit } from './draw-fruit';
import { drawSnake } from './draw-snake';
import type { State } from './state';

// #region draw
export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  { width, height, colours, fraction }: View<Colours>,
): void {
  context.fillStyle = colours.board;
  context.fillRect(0, 0, width, height);

  // From here on, one unit is one cell.
  context.scale(width / SIZE, height / SIZE);

  context.fillStyle = colours.tile;
  for (let y = 0; y < SIZE; y++) {
    for (let x = y % 2; x < SIZE; x += 2) {
      context.fillRect(x, y, 1, 1);
    }
  }

  // And a cell's coordinates point at its centre.
  context.translate(0.5, 0.5);
  drawFruit(context, state, colours);
  drawSnake(context, state, colours, fraction);
}
// #endregion

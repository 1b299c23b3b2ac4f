import type { Colours } from './colours';
import { SIZE } from './world';

export function drawBoard(
  context: CanvasRenderingContext2D,
  colours: Colours,
): void {
  context.fillStyle = colours.board;
  context.fillRect(0, 0, SIZE, SIZE);
  context.fillStyle = colours.grid;
  for (let y = 5; y < SIZE; y += 6) {
    for (let x = 2; x < SIZE; x += 6) {
      context.fillRect(x - 0.2, y - 0.2, 0.4, 0.4);
    }
  }
}

import { SIZE, type Cell } from './board';

export const CELLS = SIZE * SIZE;

/**
 * A cell's place on a closed tour of the whole board. The tour
 * zigzags down the rows, leaving the last column free, and climbs
 * back to the top by that column.
 */
function placeOnTour({ x, y }: Cell): number {
  const rowLength = SIZE - 1;
  if (x === rowLength) return CELLS - 1 - y;

  const along = y % 2 === 0 ? rowLength - 1 - x : x;
  return y * rowLength + along;
}

/** How many moves the tour takes from one cell to another. */
export function tourDistance(from: Cell, to: Cell): number {
  return (placeOnTour(to) - placeOnTour(from) + CELLS) % CELLS;
}

import { SIZE, type Cell } from './board';

// #region glide
export function glide(
  from: Cell,
  to: Cell,
  fraction: number,
): Cell {
  return {
    x: from.x + (to.x - from.x) * fraction,
    y: from.y + (to.y - from.y) * fraction,
  };
}
// #endregion

/**
 * Where `cell` seems to be, seen from its neighbour. If the two
 * are on opposite edges, that is just outside the board.
 */
export function seenFrom(neighbour: Cell, cell: Cell): Cell {
  return {
    x: cell.x - SIZE * Math.round((cell.x - neighbour.x) / SIZE),
    y: cell.y - SIZE * Math.round((cell.y - neighbour.y) / SIZE),
  };
}

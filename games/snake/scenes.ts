import { SIZE, type Cell, type Direction } from './board';
import type { State } from './state';

/** Lays the snake on `cells`, given head first. */
function lay(
  state: State,
  heading: Direction,
  cells: Cell[],
): void {
  state.heading = heading;
  state.body = cells;
  state.lastTail = cells[cells.length - 1];
}

function row(y: number, fromX: number, toX: number): Cell[] {
  const way = Math.sign(toX - fromX);
  const length = Math.abs(toX - fromX) + 1;
  return Array.from({ length }, (_, i) => ({
    x: fromX + way * i,
    y,
  }));
}

/** Rows filled from the top, the way the autopilot fills them. */
function coil(rows: number): Cell[] {
  const cells: Cell[] = [];
  const last = SIZE - 2;
  for (let y = rows - 1; y >= 0; y--) {
    cells.push(...(y % 2 ? row(y, last, 0) : row(y, 0, last)));
  }
  return cells;
}

export const scenes = {
  /** Heading for the left wall, where `%` gives its surprise. */
  wall(state: State): void {
    lay(state, 'left', row(9, 5, 9));
  },

  /** Five cells long, with most of a row ahead. */
  straight(state: State): void {
    lay(state, 'right', row(9, 5, 1));
  },

  /** Three moves from the fruit. */
  fruit(state: State): void {
    lay(state, 'right', row(5, 9, 6));
  },

  /** A snake with bends to look at. */
  poster(state: State): void {
    lay(state, 'up', [
      { x: 12, y: 8 },
      { x: 12, y: 9 },
      ...row(10, 12, 8),
      { x: 8, y: 9 },
      { x: 8, y: 8 },
      ...row(7, 8, 4),
      ...[8, 9, 10, 11, 12].map((y) => ({ x: 4, y })),
      ...row(13, 4, 9),
    ]);
  },

  /** Nearly three quarters of the board is snake. */
  crowded(state: State): void {
    lay(state, 'right', coil(14));
    state.eaten = state.score = state.body.length - 2;
    state.fruit = { x: 13, y: 14 };
  },
};

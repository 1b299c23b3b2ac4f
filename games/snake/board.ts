export const SIZE = 18;

/** A column and a row, counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

export const STEPS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isOnBoard({ x, y }: Cell): boolean {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE;
}

/** Every cell of the board that is not in `taken`. */
export function freeCells(taken: Cell[]): Cell[] {
  const used = new Set(taken.map(({ x, y }) => y * SIZE + x));
  const free: Cell[] = [];
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      if (!used.has(y * SIZE + x)) free.push({ x, y });
    }
  }
  return free;
}

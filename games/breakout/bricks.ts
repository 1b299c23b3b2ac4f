import type { Brick } from './world';

// #region bricks
const PLAN = [
  '########',
  '########',
  '########',
  '########',
  '########',
  '########',
];

export function brickAt(column: number, row: number): Brick {
  const left = 2.5 + 12 * column;
  const top = 14 + 4 * row;
  const box = { left, right: left + 11, top, bottom: top + 3 };
  return { kind: 'brick', row, ...box };
}
// #endregion

export function layBricks(plan = PLAN): Brick[] {
  return plan.flatMap((line, row) =>
    [...line].flatMap((mark, column) =>
      mark === '#' ? [brickAt(column, row)] : [],
    ),
  );
}

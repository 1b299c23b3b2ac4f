// What Snake's checks share.

import { STEPS, type Cell, type Direction } from '@/games/snake/board';
import type { State } from '@/games/snake/state';

export const next = ({ x, y }: Cell, direction: Direction): Cell => ({
  x: x + STEPS[direction].x,
  y: y + STEPS[direction].y,
});

export const times = (count: number, direction: Direction): Direction[] =>
  Array(count).fill(direction);

/** Lays the snake that would have come from `tail` by these moves, with the fruit at `fruit`. */
export function lay(tail: Cell, moves: Direction[], fruit: Cell) {
  return (state: State): void => {
    state.body = [tail];
    for (const move of moves) state.body.unshift(next(state.body[0], move));
    state.heading = moves[moves.length - 1];
    state.lastTail = tail;
    state.fruit = fruit;
  };
}

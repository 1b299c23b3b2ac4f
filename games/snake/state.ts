import { createRandom, type Random } from '@/lib/engine/random';
import type { Cell, Direction } from './board';

export interface State {
  /** The snake's cells, head first. */
  body: Cell[];
  /** Where the tail was before the last move, to draw it gliding. */
  lastTail: Cell;
  heading: Direction;
  /** Turns that wait for their move, oldest first. */
  turns: Direction[];
  /** Only a full board has no fruit. */
  fruit: Cell | null;
  eaten: number;
  score: number;
  outcome: 'wall' | 'bite' | 'won' | null;
  random: Random;
}

// #region state
export function init(seed: number): State {
  return {
    body: [
      { x: 8, y: 9 },
      { x: 7, y: 9 },
    ],
    lastTail: { x: 6, y: 9 },
    heading: 'right',
    turns: [],
    fruit: { x: 12, y: 5 },
    eaten: 0,
    score: 0,
    outcome: null,
    random: createRandom(seed),
  };
}
// #endregion

import {
  OPPOSITE,
  STEPS,
  isOnBoard,
  sameCell,
  type Cell,
  type Direction,
} from './board';
import { CELLS, tourDistance } from './cycle';
import type { State } from './state';

interface Move {
  direction: Direction;
  /** How far along the tour this move takes the head. */
  gain: number;
}

/** The moves that do not end the game, shortest gain first. */
function openMoves({ body, heading }: State): Move[] {
  const head = body[0];
  const staying = body.slice(0, -1);
  const moves: Move[] = [];

  for (const direction of Object.keys(STEPS) as Direction[]) {
    const step = STEPS[direction];
    const next: Cell = { x: head.x + step.x, y: head.y + step.y };
    if (direction === OPPOSITE[heading]) continue;
    if (!isOnBoard(next)) continue;
    if (staying.some((cell) => sameCell(cell, next))) continue;
    moves.push({ direction, gain: tourDistance(head, next) });
  }
  return moves.sort((a, b) => a.gain - b.gain);
}

// #region autopilot
export function chooseDirection(state: State): Direction {
  const { body, fruit } = state;
  const head = body[0];
  const tail = body[body.length - 1];

  const toTail = tourDistance(head, tail) || CELLS;
  const toFruit = fruit ? tourDistance(head, fruit) : 1;
  const roomy = body.length < CELLS / 2;
  const reach = roomy ? Math.min(toFruit, toTail - 1) : 1;

  const moves = openMoves(state);
  const shortcut = moves.findLast((move) => move.gain <= reach);
  return (shortcut ?? moves[0])?.direction ?? state.heading;
}
// #endregion

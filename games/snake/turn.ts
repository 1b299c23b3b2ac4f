import { OPPOSITE, type Direction } from './board';
import type { State } from './state';

// #region turn
const MAX_TURNS = 2;

export function turn(state: State, direction: Direction): void {
  const last = state.turns.at(-1) ?? state.heading;

  if (direction === last) return;
  if (direction === OPPOSITE[last]) return;
  if (state.turns.length < MAX_TURNS) state.turns.push(direction);
}
// #endregion

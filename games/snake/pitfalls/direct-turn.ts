import { OPPOSITE, type Direction } from '../board';
import type { State } from '../state';

// #region turn
export function turn(state: State, direction: Direction): void {
  if (direction === OPPOSITE[state.heading]) return;
  state.heading = direction;
}
// #endregion

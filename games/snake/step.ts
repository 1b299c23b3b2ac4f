import { advance } from './advance';
import type { State } from './state';

// #region step
export function step(state: State): void {
  if (state.outcome !== null) return;

  state.heading = state.turns.shift() ?? state.heading;
  state.lastTail = state.body[state.body.length - 1];
  advance(state);
}
// #endregion

import { advance } from '@/games/snake/advance';
import type { State } from '@/games/snake/state';

// #region step
type GoldenState = State & { gold?: number };

export function step(state: GoldenState): void {
  if (state.outcome !== null) return;

  state.heading = state.turns.shift() ?? state.heading;
  state.lastTail = state.body[state.body.length - 1];
  advance(state);
}
// #endregion

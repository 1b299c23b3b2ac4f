import { advance } from '@/games/snake/advance';
import type { State } from '@/games/snake/state';

// #region step
type GoldenState = State & { gold?: number };

export function step(state: GoldenState): void {
  if (state.outcome !== null) return;

  state.heading = state.turns.shift() ?? state.heading;
  state.lastTail = state.body[state.body.length - 1];
  const eatenBefore = state.eaten;
  advance(state);

  const movesLeft = state.gold ?? 0;
  if (state.eaten > eatenBefore) {
    if (movesLeft > 0) state.score += 4;
    state.gold = state.eaten % 4 === 3 ? 10 : 0;
  } else if (movesLeft > 0) {
    state.gold = movesLeft - 1;
  }
}
// #endregion

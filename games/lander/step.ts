import { advance } from './advance';
import type { State } from './state';

// #region step
const STEPS_PER_SECOND = 120;

export function tickMs(): number {
  return 1000 / STEPS_PER_SECOND;
}

export function step(state: State): void {
  if (state.outcome !== null) return;
  advance(state, 1 / STEPS_PER_SECOND);
}
// #endregion

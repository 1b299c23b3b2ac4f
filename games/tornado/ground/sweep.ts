import type { Tornado } from '../field/tornado';
import { beginPass, isStale, nextCursor } from './cursor';
import type { State } from './state';
import { visit } from './tear';

// #region sweep
export function sweep(state: State, tornadoes: Tornado[]): void {
  const { village, settings } = state;
  if (isStale(state.cursor, tornadoes)) {
    state.cursor = beginPass(village, tornadoes, 0);
  }
  for (let n = 0; n < settings.blockBudgetPerTick; n++) {
    visit(state, tornadoes, state.cursor);
    state.cursor = nextCursor(village, tornadoes, state.cursor);
  }
}
// #endregion

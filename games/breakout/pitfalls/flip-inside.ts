import { overlaps } from '../overlap';
import { paddleAt } from '../paddle';
import type { State } from '../state';

// #region scoop
export function scoop(state: State): void {
  const { x, y } = state.heading;
  const touches = overlaps(state.ball, paddleAt(state.paddleX));
  if (touches) state.heading = { x, y: -y };
}
// #endregion

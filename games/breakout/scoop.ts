import { returnBall } from './aim';
import { overlaps } from './overlap';
import { paddleAt } from './paddle';
import type { State } from './state';

// #region scoop
export function scoop(state: State): void {
  const touches = overlaps(state.ball, paddleAt(state.paddleX));
  if (touches && state.heading.y > 0) returnBall(state);
}
// #endregion

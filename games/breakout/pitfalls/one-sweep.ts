import { bounce } from '../bounce';
import { firstHit } from '../first-hit';
import { solidsOf } from '../solids';
import type { State } from '../state';
import { add, scale } from '../vector';
import { TICK_SECONDS } from '../world';

// #region move
export function moveBall(state: State): void {
  let distance = state.settings.speed * TICK_SECONDS;
  const path = scale(state.heading, distance);
  const hit = firstHit(state.ball, path, solidsOf(state));

  if (hit !== null) {
    state.ball = add(state.ball, scale(path, hit.time));
    bounce(state, hit.solid, hit.normal);
    distance *= 1 - hit.time;
  }
  state.ball = add(state.ball, scale(state.heading, distance));
}
// #endregion

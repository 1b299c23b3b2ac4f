import { bounce } from './bounce';
import { firstHit } from './first-hit';
import { solidsOf } from './solids';
import type { State } from './state';
import { add, scale } from './vector';
import { TICK_SECONDS } from './world';

// #region move
const MAX_SWEEPS = 8;

export function moveBall(state: State): void {
  let distance = state.settings.speed * TICK_SECONDS;

  for (let n = 0; n < MAX_SWEEPS; n++) {
    const path = scale(state.heading, distance);
    const hit = firstHit(state.ball, path, solidsOf(state));
    const time = hit === null ? 1 : hit.time;
    state.ball = add(state.ball, scale(path, time));
    if (hit === null) return;

    bounce(state, hit.solid, hit.normal);
    distance *= 1 - time;
  }
}
// #endregion

import { bounce } from '../bounce';
import { solidsOf } from '../solids';
import type { State } from '../state';
import { add, scale } from '../vector';
import { TICK_SECONDS } from '../world';

// #region move
import { overlaps } from '@/games/breakout/overlap';

export function moveBall(state: State): void {
  const distance = state.settings.speed * TICK_SECONDS;
  const path = scale(state.heading, distance);
  const end = add(state.ball, path);
  const solid = solidsOf(state).find((s) => overlaps(end, s));

  if (solid === undefined) {
    state.ball = end;
  } else if (overlaps({ x: state.ball.x, y: end.y }, solid)) {
    bounce(state, solid, { x: 0, y: 1 });
  } else {
    bounce(state, solid, { x: 1, y: 0 });
  }
}
// #endregion

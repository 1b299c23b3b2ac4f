import type { Point } from '@/lib/engine/game';
import { returnBall } from './aim';
import { hitBrick } from './hit-brick';
import { reflect } from './reflect';
import type { State } from './state';
import type { Solid } from './world';

// #region bounce
export function bounce(
  state: State,
  solid: Solid,
  normal: Point,
): void {
  if (solid.kind === 'paddle') returnBall(state);
  else state.heading = reflect(state.heading, normal);

  if (solid.kind === 'brick') hitBrick(state, solid);
  state.trail[0].push(state.ball);
}
// #endregion

import { moveBall } from './move';
import { steer } from './paddle';
import { followPointer } from './pointer';
import { scoop } from './scoop';
import { loseLife, serve } from './serve';
import type { State } from './state';
import { RADIUS, SIZE } from './world';

const TRAIL_TICKS = 24;

export function step(state: State): void {
  if (state.outcome !== null) return;

  state.ticks += 1;
  state.trail = [
    [state.ball],
    ...state.trail.slice(0, TRAIL_TICKS),
  ];

  steer(state);
  followPointer(state);
  scoop(state);
  if (state.serveIn > 0) serve(state);
  else moveBall(state);
  state.trail[0].push(state.ball);

  if (state.bricks.length === 0) state.outcome = 'cleared';
  else if (state.ball.y > SIZE + RADIUS) loseLife(state);
}

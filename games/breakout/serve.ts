import { randomBetween } from '@/lib/engine/random';
import { RESTING_Y } from './paddle';
import type { State } from './state';
import { normalise } from './vector';

export const SERVE_TICKS = 40;

/** The ball rides on the paddle for a moment, then leaves. */
export function serve(state: State): void {
  state.ball = { x: state.paddleX, y: RESTING_Y };
  state.serveIn -= 1;
  if (state.serveIn > 0) return;

  const lean = randomBetween(state.random, -0.5, 0.5);
  state.heading = normalise({ x: lean, y: -1 });
}

export function loseLife(state: State): void {
  state.lives -= 1;
  if (state.lives === 0) {
    state.outcome = 'lost';
    return;
  }

  state.ball = { x: state.paddleX, y: RESTING_Y };
  state.heading = { x: 0, y: -1 };
  state.serveIn = SERVE_TICKS;
  state.streak = 0;
  state.trail = [];
}

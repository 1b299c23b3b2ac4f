// What Breakout's checks share.

import { layBricks } from '@/games/breakout/bricks';
import type { State } from '@/games/breakout/state';
import type { Point } from '@/lib/engine/game';

export const UP = { x: 0, y: -1 };
export const DOWN = { x: 0, y: 1 };

/** Puts the ball in flight, among the bricks of `plan`. */
export function fly(ball: Point, heading: Point, plan?: string[]) {
  return (state: State): void => {
    Object.assign(state, { ball, heading, bricks: layBricks(plan), serveIn: 0, guides: true });
  };
}

import { paddleAt } from './paddle';
import type { State } from './state';
import { SIZE, type Solid } from './world';

const FAR = 10 * SIZE;

/** Left, right and above. They are boxes, like all the rest. */
export const WALLS: Solid[] = [
  { kind: 'wall', left: -FAR, right: 0, top: -FAR, bottom: FAR },
  { kind: 'wall', left: SIZE, right: FAR, top: -FAR, bottom: FAR },
  { kind: 'wall', left: -FAR, right: FAR, top: -FAR, bottom: 0 },
];

export function solidsOf(state: State): Solid[] {
  const solids = [...WALLS, ...state.bricks];
  // A rising ball ignores the paddle, so that it can never be
  // pinched between the paddle and a wall.
  if (state.heading.y > 0) solids.push(paddleAt(state.paddleX));
  return solids;
}

import type { Ghost } from '@/lib/engine/game';
import type { Colours } from './colours';
import { drawBall } from './draw-ball';
import type { State } from './state';
import { SIZE } from './world';

export const ghost: Ghost<State, Colours> = {
  // About one trip to the bricks and back.
  trailTicks: 80,

  position: ({ ball }) => ({ x: ball.x / SIZE, y: ball.y / SIZE }),

  draw(context, state, { width, height, colours }) {
    context.scale(width / SIZE, height / SIZE);
    drawBall(context, state, colours, 0);
  },
};

import type { Ghost } from '@/lib/engine/game';
import { SIZE } from './board';
import type { Colours } from './colours';
import { drawSnake } from './draw-snake';
import type { State } from './state';

export const ghost: Ghost<State, Colours> = {
  // A whole game's path would be a scribble over the board.
  trailTicks: 12,

  position: ({ body: [head] }) => ({
    x: (head.x + 0.5) / SIZE,
    y: (head.y + 0.5) / SIZE,
  }),

  draw(context, state, { width, height, colours }) {
    context.scale(width / SIZE, height / SIZE);
    context.translate(0.5, 0.5);
    drawSnake(context, state, colours, 1);
  },
};

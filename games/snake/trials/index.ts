// Snake as its pitfalls show it: with marks on what went wrong.

import type { Game } from '@/lib/engine/game';
import { createRandom } from '@/lib/engine/random';
import snake from '..';
import { sameCell, type Cell } from '../board';
import type { Colours } from '../colours';
import { placeFruit } from '../fruit';
import type { State } from '../state';

export { startGame } from './loop';

function isBuried({ body, fruit }: State): boolean {
  return fruit !== null && body.some((c) => sameCell(c, fruit));
}

/** One fruit may be lucky, so this places a hundred. */
function buriedIn100(state: State): number {
  const copy = { ...state, random: createRandom(1) };
  let buried = 0;
  for (let n = 0; n < 100; n++) {
    placeFruit(copy);
    if (!copy.fruit || isBuried(copy)) buried += 1;
  }
  return buried;
}

function ring(
  context: CanvasRenderingContext2D,
  { x, y }: Cell,
  { board, fruit }: Colours,
): void {
  context.beginPath();
  context.arc(x, y, 1.1, 0, 2 * Math.PI);
  context.strokeStyle = board;
  context.lineWidth = 0.45;
  context.stroke();
  context.strokeStyle = fruit;
  context.lineWidth = 0.22;
  context.stroke();
}

const marked: Game<State, Colours> = {
  ...snake,

  hud: (state) => ({
    ...snake.hud(state),
    isBuried: isBuried(state),
    buried: buriedIn100(state),
  }),

  draw(context, state, view) {
    const { body, fruit, outcome } = state;
    snake.draw(context, state, view);
    if (outcome !== null) ring(context, body[0], view.colours);
    if (isBuried(state)) ring(context, fruit!, view.colours);
  },
};

export default marked;

import { SIZE, STEPS, sameCell } from '@/games/snake/board';
import { eatFruit } from '@/games/snake/fruit';
import type { State } from '@/games/snake/state';

// #region advance
export function advance(state: State): void {
  const { body, fruit } = state;
  const step = STEPS[state.heading];
  const x = body[0].x + step.x;
  const y = body[0].y + step.y;

  if (x < 0 || x >= SIZE || y < 0 || y >= SIZE) {
    state.outcome = 'wall';
    return;
  }

  const head = { x, y };
  const eats = fruit !== null && sameCell(head, fruit);
  const rest = eats ? body : body.slice(0, -1);

  if (rest.some((cell) => sameCell(cell, head))) {
    state.outcome = 'bite';
    return;
  }

  if (eats) eatFruit(state);
  state.body = [head, ...rest];
}
// #endregion

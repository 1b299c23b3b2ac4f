import { SIZE, sameCell, type Cell, type Direction } from '@/games/snake/board';
import type { State } from '@/games/snake/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { lay, next, times } from '../support';

/** Back and forth along the rows, from the top left corner through every cell. */
const ZIGZAG = Array.from({ length: SIZE }, (_, row): Direction[] => [
  ...times(SIZE - 1, row % 2 === 0 ? 'right' : 'left'),
  'down',
]).flat();

/** A snake about to eat, after which `free` cells will be left. */
function startCrowded(trial: Trial<State>, seed: number, free: number): State {
  const moves = ZIGZAG.slice(0, SIZE * SIZE - free - 2);
  const corner: Cell = { x: 0, y: 0 };
  const head = moves.reduce(next, corner);
  return trial.start({ seed }, lay(corner, moves, next(head, 'left')));
}

const check: Check<State> = {
  meal(trial) {
    const state = trial.start({ scene: 'fruit' });
    for (const expectedScore of [0, 0, 1]) {
      trial.step();
      const { score, body } = state;
      const expectedLength = 4 + expectedScore;
      if (score !== expectedScore || body.length !== expectedLength) {
        trial.fail('meal', { expectedScore, expectedLength, score, length: body.length });
      }
    }
  },

  crowded(trial) {
    for (let seed = 1; seed <= 40; seed++) {
      const state = startCrowded(trial, seed, 4);
      trial.step();
      const { fruit, body } = state;
      if (!fruit) return trial.fail('no-fruit');
      if (body.some((cell) => sameCell(cell, fruit))) trial.fail('buried', { ...fruit });
    }
  },

  full(trial) {
    const state = startCrowded(trial, 1, 0);
    trial.step();
    if (state.outcome !== 'won') trial.fail('not-won');
  },
};

export default check;

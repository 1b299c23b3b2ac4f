import { sameCell, type Direction } from '@/games/snake/board';
import type { State } from '@/games/snake/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { lay, next, times } from '../support';

const ASIDE = { x: 15, y: 2 };

/** After this move, the snake must be its new head and then the front of its old body. */
function expectMove(trial: Trial<State>, state: State, direction: Direction, expected: number) {
  const cells = [next(state.body[0], direction), ...structuredClone(state.body)];
  trial.press(direction);
  trial.step();
  const { body, outcome } = state;
  if (outcome) trial.fail('ended');
  if (body.length !== expected) trial.fail('length', { expected, length: body.length });
  if (body.some((cell, index) => !sameCell(cell, cells[index]))) trial.fail('shape');
}

const check: Check<State> = {
  bite(trial) {
    for (const back of [1, 3, 5]) {
      const moves: Direction[] = [...times(10, 'right'), 'up', ...times(back, 'left')];
      const state = trial.start({}, lay({ x: 2, y: 9 }, moves, ASIDE));
      expectMove(trial, state, 'down', 2 * back + 2);
      expectMove(trial, state, 'down', 2 * back + 2);
    }
  },

  chase(trial) {
    const state = trial.start({}, lay({ x: 8, y: 9 }, ['right', 'up', 'left'], ASIDE));
    for (const turn of ['down', 'right', 'up', 'left'] as const) expectMove(trial, state, turn, 4);
  },

  rules(trial) {
    const state = trial.start({}, lay({ x: 10, y: 9 }, times(3, 'right'), { x: 15, y: 9 }));
    for (const length of [4, 5, 5, 5]) expectMove(trial, state, 'right', length);
    trial.step();
    if (state.outcome !== 'wall' || state.score !== 1) trial.fail('rules', { score: state.score });
  },
};

export default check;

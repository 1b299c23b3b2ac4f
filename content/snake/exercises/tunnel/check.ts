import { SIZE, sameCell } from '@/games/snake/board';
import type { State } from '@/games/snake/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { lay, times } from '../support';

const LAST = SIZE - 1;
const ASIDE = { x: 9, y: 3 };

function cross(trial: Trial<State>, heading: 'left' | 'right'): void {
  const columns = heading === 'right' ? [16, 17, 0, 1, 2] : [1, 0, 17, 16, 15];
  for (const y of [9, 0, LAST]) {
    const tail = { x: heading === 'right' ? 12 : 5, y };
    const state = trial.start({}, lay(tail, times(3, heading), ASIDE));
    for (const x of columns) {
      trial.step();
      const [head] = state.body;
      if (state.outcome) trial.fail('stopped', { x, y });
      if (!sameCell(head, { x, y })) trial.fail('misplaced', { x, y, atX: head.x, atY: head.y });
    }
  }
}

const check: Check<State> = {
  right: (trial) => cross(trial, 'right'),
  left: (trial) => cross(trial, 'left'),

  walls(trial) {
    for (const heading of ['up', 'down'] as const) {
      const tail = { x: 5, y: heading === 'up' ? 5 : LAST - 5 };
      const state = trial.start({}, lay(tail, times(3, heading), ASIDE));
      trial.step(3);
      if (state.outcome !== 'wall') trial.fail('no-wall', { heading });
    }
  },

  fruit(trial) {
    const state = trial.start({}, lay({ x: 13, y: 6 }, times(3, 'right'), { x: 0, y: 6 }));
    trial.step(2);
    const { score, body } = state;
    if (score !== 1 || body.length !== 5) trial.fail('no-meal', { score, length: body.length });
  },

  bite(trial) {
    const moves = [
      ...times(6, 'up'),
      ...times(16, 'right'),
      ...times(2, 'down'),
      ...times(1, 'right'),
    ];
    const state = trial.start({}, lay({ x: 0, y: 12 }, moves, ASIDE));
    trial.step();
    if (state.outcome !== 'bite') trial.fail('no-bite');
  },
};

export default check;

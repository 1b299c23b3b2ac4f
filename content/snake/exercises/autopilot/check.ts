import type { State } from '@/games/snake/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { lay, times } from '../support';

const MOVES_A_FRUIT = 30;

function expectMeals(trial: Trial<State>, state: State, wanted: number): void {
  // One fruit alone may take longer than the average.
  const moves = Math.max(2, wanted) * MOVES_A_FRUIT;
  for (let move = 0; move < moves && state.eaten < wanted; move++) {
    trial.step(1, { autopilot: true });
    if (state.outcome === 'wall') trial.fail('wall');
    if (state.outcome === 'bite') trial.fail('bite');
  }
  if (state.eaten < wanted) trial.fail('slow', { wanted, moves, eaten: state.eaten });
}

const check: Check<State> = {
  first: (trial) => expectMeals(trial, trial.start(), 1),

  behind(trial) {
    for (const y of [9, 0, 17]) {
      const snake = lay({ x: 12, y }, times(3, 'right'), { x: 8, y });
      expectMeals(trial, trial.start({}, snake), 1);
    }
  },

  around(trial) {
    const moves = [...times(8, 'down'), ...times(1, 'left'), ...times(1, 'up')];
    expectMeals(trial, trial.start({}, lay({ x: 9, y: 3 }, moves, { x: 13, y: 10 })), 1);
  },

  games(trial) {
    for (let seed = 1; seed <= 8; seed++) expectMeals(trial, trial.start({ seed }), 6);
  },
};

export default check;

import { STEPS, isOnBoard, sameCell, type Direction } from '@/games/snake/board';
import type { State } from '@/games/snake/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { next } from '../support';

const LIFE = 10;
const FRUIT_A_GAME = 9;
const MOST_MOVES = 80;

function towardsFruit({ body, fruit, heading }: State): Direction {
  const cost = (direction: Direction) => {
    const cell = next(body[0], direction);
    const isSafe = isOnBoard(cell) && !body.some((other) => sameCell(other, cell));
    return isSafe && fruit ? Math.abs(cell.x - fruit.x) + Math.abs(cell.y - fruit.y) : Infinity;
  };
  return (Object.keys(STEPS) as Direction[]).reduce((a, b) => (cost(b) < cost(a) ? b : a), heading);
}

/** Plays whole games, and judges the points for each fruit that `concerns` picks. */
function play(trial: Trial<State>, concerns: (isFourth: boolean, moves: number) => boolean): void {
  let judged = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const state = trial.start({ seed });
    for (let nth = 1; nth <= FRUIT_A_GAME; nth++) {
      const { score, eaten } = state;
      let moves = 0;
      for (; state.eaten === eaten && !state.outcome && moves < MOST_MOVES; moves++) {
        if (state.score !== score) trial.fail('unearned', { points: state.score - score });
        trial.press(towardsFruit(state));
        trial.step();
      }
      // This simple driver sometimes traps itself, which is no fault of the reader's.
      if (state.eaten === eaten) break;
      const isFourth = nth % 4 === 0;
      if (!concerns(isFourth, moves)) continue;

      judged += 1;
      const points = state.score - score;
      if (!isFourth && points !== 1) trial.fail('plain', { nth, points });
      if (isFourth && moves <= LIFE && points !== 5) trial.fail('golden', { nth, moves, points });
      if (isFourth && moves > LIFE && points !== 1) trial.fail('late', { nth, moves, points });
    }
  }
  if (judged === 0) trial.fail('hungry');
}

const check: Check<State> = {
  plain: (trial) => play(trial, (isFourth) => !isFourth),
  quick: (trial) => play(trial, (isFourth, moves) => isFourth && moves < LIFE),
  slow: (trial) => play(trial, (isFourth, moves) => isFourth && moves > LIFE + 1),
  limit: (trial) => play(trial, (isFourth, moves) => isFourth && [LIFE, LIFE + 1].includes(moves)),
};

export default check;

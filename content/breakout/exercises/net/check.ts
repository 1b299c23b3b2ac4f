import type { State } from '@/games/breakout/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { DOWN, fly } from '../support';

/** The height of the ball's centre when it touches the net. */
const CONTACT = 94.5;
const START = 60;

/** Drops the ball clear of the paddle, until the end of the tick in which it meets the net. */
function save(trial: Trial<State>, speed: number, heading = DOWN, x = 20): State {
  const state = trial.start({ settings: { speed } }, fly({ x, y: START }, heading));
  const stride = (heading.y * speed) / 50;
  const ticks = Math.ceil((CONTACT - START) / stride);
  trial.step(ticks);
  if (state.lives < 3 || state.heading.y > 0) trial.fail('through', { speed });

  const { y } = state.ball;
  const wanted = 2 * CONTACT - (START + ticks * stride);
  trial.compare('place', { actual: y, expected: wanted, within: 0.01 }, { y, wanted });
  return state;
}

const check: Check<State> = {
  fast(trial) {
    for (const speed of [500, 400]) save(trial, speed);
  },

  slow(trial) {
    save(trial, 70);
  },

  wall(trial) {
    save(trial, 70, { x: -0.6, y: 0.8 }, 10);
  },

  once(trial) {
    const state = save(trial, 200);
    for (let tick = 0; tick < 40 && state.lives === 3; tick++) trial.step();
    if (state.lives === 3) trial.fail('twice');
  },
};

export default check;

import type { State } from '@/games/breakout/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { DOWN, fly } from '../support';

const SPINS = { left: -0.5, none: 0, right: 0.5 };

function strike(trial: Trial<State>, key: keyof typeof SPINS): void {
  for (const x of [50, 45, 56]) {
    const state = trial.start({ seed: x }, fly({ x, y: 88 }, DOWN));
    if (key !== 'none') trial.press(key);
    trial.step();

    const { heading, paddleX } = state;
    if (heading.y >= 0) trial.fail('dropped');
    const size = Math.hypot(heading.x, heading.y);
    trial.compare('speed', { actual: size, expected: 1, within: 0.001 }, { size });

    const lean = heading.x / -heading.y;
    const wanted = (1.5 * (x - paddleX)) / 10.5 + SPINS[key];
    trial.compare('lean', { actual: lean, expected: wanted, within: 0.06 }, { key, lean, wanted });
  }
}

const check: Check<State> = {
  right: (trial) => strike(trial, 'right'),
  left: (trial) => strike(trial, 'left'),
  still: (trial) => strike(trial, 'none'),
};

export default check;

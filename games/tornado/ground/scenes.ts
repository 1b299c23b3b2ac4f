import { beginPass } from './cursor';
import type { State } from './state';
import { tornadoesOf } from './storm';

function stormAt(x: number, y: number) {
  return (state: State): void => {
    state.storm = { x, y, phase: 0 };
    state.cursor = beginPass(state.village, tornadoesOf(state), 0);
  };
}

export const scenes = {
  /** At the first house. */
  arriving: stormAt(-36, 4),
  /** Among the houses, with blocks on all sides. */
  overhead: stormAt(-12, 2),
  /** With the core wall of an EF2 on the tower. */
  tower: stormAt(5, 10),
};

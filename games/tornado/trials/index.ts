// The field as its pitfalls show it: one slice, and leaves to carry.

import type { Game } from '@/lib/engine/game';
import slices from '..';
import { GROUND } from '../ground/settings';
import type { Scenery } from '../slices/backdrop';
import type { Colours } from '../slices/colours';
import { TICK_MS, tornadoesOf } from '../slices/state';
import { draw } from './draw';
import { blow, leaveTrail, type Leaf } from './leaves';
import { scenes, type State } from './scenes';

/** In metres: far enough to say that a leaf has moved, or risen. */
const NOTICED = 2;

const withLeaves: Game<State, Colours, Scenery> = {
  ...slices,
  scenes,
  draw,
  ghost: undefined,

  init: (seed, settings) => ({
    ...slices.init(seed, settings),
    slice: 'plan',
    ticks: 0,
    leaves: [],
    terminalSpeed: 1,
    trailStep: 1,
  }),

  step(state) {
    const tornadoes = tornadoesOf(state);
    state.ticks += 1;
    for (const leaf of state.leaves) {
      blow(leaf, tornadoes, state.terminalSpeed, TICK_MS / 1000);
      if (state.ticks % state.trailStep === 0) leaveTrail(leaf);
    }
  },

  hud(state) {
    const count = (test: (leaf: Leaf) => boolean) =>
      state.leaves.filter(test).length;
    const hasMoved = ({ x, y, home }: Leaf) =>
      Math.hypot(x - home.x, y - home.y) > NOTICED;
    return {
      ...slices.hud(state),
      leaves: state.leaves.length,
      lost: count((leaf) => leaf.lost),
      moved: count(hasMoved),
      aloft: count((leaf) => leaf.z > GROUND + NOTICED),
    };
  },
};

export default withLeaves;

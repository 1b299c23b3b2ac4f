import type { Game } from '@/lib/engine/game';
import type { Scenery } from './slices/backdrop';
import { COLOURS, type Colours } from './slices/colours';
import { draw } from './slices/draw';
import { hud, READOUTS } from './slices/probe';
import { RANGES } from './slices/settings';
import { init, step, TICK_MS, type State } from './slices/state';

export { createTornado } from './field/tornado';
export { windAt } from './field/wind';

const slices: Game<State, Colours, Scenery> = {
  controls: { buttons: [], hold: false },
  settings: RANGES,
  readouts: READOUTS,
  colours: COLOURS,
  scenes: {
    poster({ settings }) {
      Object.assign(settings, { poster: 1, span: 76, arrows: 0 });
    },
  },

  init,
  step,
  draw,
  hud,
  createScenery: () => ({}),
  tickMs: () => TICK_MS,
  input() {},
  outcome: () => null,
  autopilot: () => [],
};

export default slices;

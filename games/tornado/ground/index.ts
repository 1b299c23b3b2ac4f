import type { Game } from '@/lib/engine/game';
import { autopilot } from './autopilot';
import { COLOURS, type Colours } from './picture/colours';
import { draw } from './picture/draw';
import type { Scenery } from './picture/sprites';
import { scenes } from './scenes';
import { RANGES, TICK_SECONDS } from './settings';
import { init, type State } from './state';
import { step, windOnYou } from './step';
import { STANDING } from './walker';

export { moveDust } from './dust/batch';

const ground: Game<State, Colours, Scenery> = {
  controls: {
    buttons: ['up', 'left', 'down', 'right'],
    hold: true,
  },
  settings: RANGES,
  readouts: {
    health: { digits: 0 },
    wind: { digits: 0, unit: 'm/s' },
    torn: { digits: 0 },
    pieces: { digits: 0, aside: true },
  },
  colours: COLOURS,
  scenes,

  init,
  step,
  draw,
  autopilot,
  createScenery: () => new Map(),
  tickMs: () => 1000 * TICK_SECONDS,
  outcome: (state) => state.outcome,
  input(state, { button, down }) {
    state.held[button] = down;
  },

  hud(state) {
    const { health, torn, storm, pieces, walkers } = state;
    const [you] = walkers;
    return {
      health,
      wind: windOnYou(state),
      torn,
      pieces: pieces.length,
      carried: you.carried,
      altitude: you.z - STANDING,
      stormEast: storm.x - you.x,
      stormNorth: storm.y - you.y,
    };
  },
};

export default ground;

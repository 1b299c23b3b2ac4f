import type { Game } from '@/lib/engine/game';
import { advance } from './advance';
import { BUTTONS, autopilot } from './autopilot';
import { COLOURS, type Colours } from './colours';
import { draw, ghost } from './draw';
import { FINALE_MS } from './draw-finale';
import { READOUTS, hud } from './hud';
import { ranking } from './ranking';
import { scenes } from './scenes';
import { SETTINGS } from './settings';
import { init, type State } from './state';
import { step, tickMs } from './step';

const lander: Game<State, Colours> = {
  controls: { buttons: BUTTONS, hold: true },
  settings: SETTINGS,
  readouts: READOUTS,
  colours: COLOURS,
  scenes,
  finaleMs: FINALE_MS,
  ghost,
  ranking,

  init,
  step,
  stepBy: (state, ms) => advance(state, ms / 1000),
  tickMs,
  draw,
  hud,
  autopilot,
  outcome: (state) => state.outcome,

  input(state, { button, down }) {
    state.held[button] = down;
  },
};

export default lander;

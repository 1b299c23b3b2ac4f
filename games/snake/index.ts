import type { Game } from '@/lib/engine/game';
import { chooseDirection } from './autopilot';
import { COLOURS, type Colours } from './colours';
import { draw } from './draw';
import { ghost } from './ghost';
import { ranking } from './ranking';
import { scenes } from './scenes';
import { tickMs } from './speed';
import { init, type State } from './state';
import { step } from './step';
import { turn } from './turn';

const snake: Game<State, Colours> = {
  controls: {
    buttons: ['up', 'left', 'down', 'right'],
    hold: false,
  },
  settings: {},
  readouts: { score: { digits: 0 }, length: { digits: 0 } },
  colours: COLOURS,
  scenes,
  ghost,
  ranking,

  init,
  step,
  tickMs,
  draw,
  input: (state, { button }) => turn(state, button),
  outcome: (state) => state.outcome,

  hud: ({ score, body, heading, fruit }) => ({
    score,
    length: body.length,
    heading,
    headX: body[0].x,
    headY: body[0].y,
    fruitX: fruit?.x ?? 'none',
    fruitY: fruit?.y ?? 'none',
  }),

  autopilot(state) {
    if (state.turns.length > 0) return [];
    const button = chooseDirection(state);
    return button === state.heading ? [] : [{ button, down: true }];
  },
};

export default snake;

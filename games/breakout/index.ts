import type { Game } from '@/lib/engine/game';
import { chooseKeys } from './autopilot';
import { COLOURS, type Colours } from './colours';
import { draw } from './draw';
import { ghost } from './ghost';
import { handlePointer } from './pointer';
import { scenes } from './scenes';
import { init, type State } from './state';
import { step } from './step';
import { TICK_MS } from './world';

const breakout: Game<State, Colours> = {
  controls: { buttons: ['left', 'right'], hold: true },
  settings: { speed: { initial: 70, min: 30, max: 500, step: 10 } },
  readouts: {
    score: { digits: 0 },
    lives: { digits: 0 },
    bricks: { digits: 0 },
  },
  colours: COLOURS,
  finaleMs: 500,
  scenes,
  ghost,

  init,
  step,
  draw,
  handlePointer,
  tickMs: () => TICK_MS,
  outcome: (state) => state.outcome,

  input(state, { button, down }) {
    if (button === 'left' || button === 'right') {
      state.held[button] = down;
    }
  },

  hud: (state) => ({
    score: state.score,
    lives: state.lives,
    bricks: state.bricks.length,
    ballX: Math.round(state.ball.x),
    ballY: Math.round(state.ball.y),
    rising: state.heading.y < 0,
    paddleX: Math.round(state.paddleX),
    lastRow: state.broken.at(-1)?.brick.row ?? 'none',
  }),

  autopilot(state) {
    const wanted = chooseKeys(state);
    return (['left', 'right'] as const)
      .filter((button) => wanted[button] !== state.held[button])
      .map((button) => ({ button, down: wanted[button] }));
  },
};

export default breakout;

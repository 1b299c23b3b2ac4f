import type { Game } from '@/lib/engine/game';
import { COLOURS, draw, type Colours } from './draw';
import { init, type State } from './state';
import { step, TICK_MS } from './step';

const game: Game<State, Colours> = {
  controls: { buttons: ['left', 'right'], hold: true },
  settings: { speed: { initial: 40, min: 10, max: 100, step: 5 } },
  readouts: { score: { digits: 0 } },
  colours: COLOURS,
  scenes: {
    poster(state) {
      state.drop = { x: 56, y: 45 };
    },
  },

  init,
  step,
  draw,
  tickMs: () => TICK_MS,
  outcome: (state) => state.outcome,

  input(state, { button, down }) {
    if (button === 'left' || button === 'right') {
      state.held[button] = down;
    }
  },

  hud: ({ score, drop, basketX }) => ({
    score,
    gap: Math.round(drop.x - basketX),
    side: drop.x < basketX ? 'left' : 'right',
  }),

  autopilot({ drop, basketX, held }) {
    const gap = drop.x - basketX;
    const wanted = { left: gap < -2, right: gap > 2 };
    return (['left', 'right'] as const)
      .filter((button) => wanted[button] !== held[button])
      .map((button) => ({ button, down: wanted[button] }));
  },
};

export default game;

import type { Button, Input } from '@/lib/engine/game';
import { tilt } from './angle';
import { planFlight } from './flight-plan';
import type { State } from './state';

// #region autopilot
function pressed(error: number, slack: number, held = false) {
  return error > (held ? -slack : slack);
}

export function chooseButtons(state: State): State['held'] {
  const { lean, descent } = planFlight(state);
  const { held, vy } = state;
  const turn = tilt(lean - state.angle);
  const upright = Math.abs(tilt(state.angle)) < 60;

  return {
    up: upright && pressed(vy - descent, 0.5, held.up),
    left: pressed(-turn - 1, 1.5, held.left),
    right: pressed(turn - 1, 1.5, held.right),
  };
}
// #endregion

export const BUTTONS: Button[] = ['left', 'up', 'right'];

/** Presses and releases whatever differs from the choice. */
export function autopilot(state: State): Input[] {
  const wanted = chooseButtons(state);
  return BUTTONS.filter(
    (button) => !wanted[button] !== !state.held[button],
  ).map((button) => ({ button, down: !state.held[button] }));
}

import { nearestPad, offsetTo, summit } from './ground';
import { FOOT, REACH, altitude } from './hull';
import { clamp } from './maths';
import type { State } from './state';

export interface Plan {
  /** The angle to hold, in degrees. */
  lean: number;
  /** The downward speed to hold. */
  descent: number;
}

const MAX_LEAN = 30;
const TOUCHDOWN_SPEED = 1.6;
/** Metres kept under the feet until the craft is over the pad. */
const HEADROOM = 5;

/** The speed from which `braking` stops the craft in `distance`. */
function stoppable(distance: number, braking: number): number {
  return (
    Math.sign(distance) *
    Math.sqrt(2 * braking * Math.abs(distance))
  );
}

export function planFlight(state: State): Plan {
  const { x, y, vx, vy, terrain } = state;
  const { thrust, wind } = state.settings;
  const gravity = Math.max(0.2, state.settings.gravity);
  // Both are well under what the engine can do, to leave a margin.
  const sideBraking = Math.min(1, 0.25 * gravity);
  const braking = Math.max(0.1, 0.5 * (thrust - gravity));

  const stopX = x + (vx * Math.abs(vx)) / (4 * sideBraking);
  const pad = nearestPad(terrain, stopX);
  const offset = stopX + offsetTo(pad, stopX) - x;
  const room = (pad.right - pad.left) / 2 - FOOT.x - 1;

  // Anywhere near the middle of the pad will do.
  const toGo = offset - clamp(offset, -room / 3, room / 3);
  const cruise = Math.abs(stoppable(toGo, sideBraking));
  const drift = clamp(0.35 * toGo, -cruise, cruise);
  const push = 0.9 * (drift - vx) - wind;

  const height = altitude(terrain, state);
  const aboutToTouch = vy > 0 && height < 0.6 + 0.5 * vy;
  const maxLean = aboutToTouch ? 3 : MAX_LEAN;
  const lean = clamp((50 * push) / gravity, -maxLean, maxLean);

  const linedUp =
    Math.abs(offset) < room &&
    Math.abs(offset - vx * 2) < room &&
    Math.abs(vx) < 1;

  if (linedUp) {
    const descent = stoppable(Math.max(0, height - 2), braking);
    return { lean, descent: Math.max(TOUCHDOWN_SPEED, descent) };
  }

  const left = Math.min(x, stopX, x + offset) - REACH;
  const right = Math.max(x, stopX, x + offset) + REACH;
  const floor = summit(terrain, left, right);
  const spare = floor - HEADROOM - FOOT.y - y;
  const limit = Math.abs(stoppable(spare, braking));
  const descent = clamp(0.3 * spare, -Math.min(4, limit), limit);
  return { lean, descent: spare < 0 ? descent - 1 : descent };
}

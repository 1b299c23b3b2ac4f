import { summit } from './ground';
import { REACH, clearance } from './hull';
import { judge } from './landing';
import { mix } from './maths';
import type { State } from './state';

/** A step's path is checked at least this often, in metres. */
const STRIDE = 0.1;

/** Ends the flight at the first point of the last step that touches. */
export function collide(state: State): void {
  const { last, terrain, angle } = state;
  const left = Math.min(last.x, state.x) - REACH;
  const right = Math.max(last.x, state.x) + REACH;
  const safeY = summit(terrain, left, right) - REACH;
  if (state.y < safeY && last.y < safeY) return;

  const drop = state.y - last.y;
  const length = Math.abs(state.x - last.x) + Math.abs(drop);
  if (!Number.isFinite(length)) return;

  // Only the part of the path that is below the summit can touch.
  let share = last.y < safeY ? (safeY - last.y) / drop : 0;

  do {
    share = Math.min(1, share + STRIDE / length);
    const x = mix(last.x, state.x, share);
    const y = mix(last.y, state.y, share);
    if (y < safeY && drop < 0) return;

    const gap = clearance(terrain, { x, y, angle });
    if (gap <= 0) {
      state.x = x;
      state.y = y + gap;
      state.outcome = judge(state);
      return;
    }
  } while (share < 1);
}

import { nearestPad, offsetTo } from './ground';
import { feet } from './hull';
import type { State } from './state';

/**
 * Metres from the outer foot to the edge of the nearest pad.
 * Negative when that foot is off the pad.
 */
export function padMargin(state: State): number {
  const pad = nearestPad(state.terrain, state.x);
  const offsets = feet(state).map(({ x }) =>
    Math.abs(offsetTo(pad, x)),
  );
  return (pad.right - pad.left) / 2 - Math.max(...offsets);
}

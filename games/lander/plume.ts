import { clamp } from './maths';
import type { State } from './state';

/** The flame and the dust grow and fade. No rule reads them. */
export function feedPlume(
  { plume }: State,
  burn: number,
  dt: number,
): void {
  const change = burn > 0 ? dt : -dt;
  plume.time += dt;
  plume.flame = clamp(plume.flame + 12 * change, 0, 1);
  plume.dust = clamp(plume.dust + burn * 3 + change, 0, 1);
}

import type { Button, Input } from '@/lib/engine/game';
import { MODES } from './settings';
import type { State } from './state';
import { CROSSROADS } from './village';

/**
 * Runs up the north road, across the storm's track and onto its
 * weaker flank. Where nothing can hurt, it stays to watch.
 */
export function autopilot(state: State): Input[] {
  const [{ x }] = state.walkers;
  const fleeing = MODES[state.settings.mode] === 'survival';
  const wanted: Record<Button, boolean> = {
    up: fleeing,
    down: false,
    left: fleeing && x > CROSSROADS.x + 3,
    right: fleeing && x < CROSSROADS.x - 3,
  };
  return (Object.keys(wanted) as Button[])
    .filter((button) => wanted[button] !== state.held[button])
    .map((button) => ({ button, down: wanted[button] }));
}

// What the checks on the slices share.

import type { State } from '@/games/tornado/slices/state';
import type { Settings } from '@/lib/engine/game';
import type { Trial } from '@/lib/exercises/trial';

/** `count` + 1 numbers, evenly spaced from `from` to `to`. */
export function spread(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => from + ((to - from) * index) / count);
}

/** Moves the probe, in one tick so that the timeline shows its path, and gives its readings. */
export function probeAt(trial: Trial<State>, place: Settings): Record<string, number> {
  trial.set(place);
  trial.step();
  const readings = Object.entries(trial.hud());
  return Object.fromEntries(readings.map(([name, value]) => [name, Number(value)]));
}

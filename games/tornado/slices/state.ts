import type { Settings } from '@/lib/engine/game';
import {
  createTornado,
  nextPhase,
  TERMS,
  type Tornado,
} from '../field/tornado';
import { OWN_SETTINGS, SLOTS, slotsInUse } from './settings';

export const TICK_MS = 1000 / 60;

export interface State {
  settings: Settings;
  /** How far each slot's tornado has turned since the start. */
  phases: number[];
  /** Time on the reader's clock, which paces the tracers. */
  seconds: number;
}

export function init(seed: number, settings: Settings): State {
  return { settings, phases: SLOTS.map(() => 0), seconds: 0 };
}

export function tornadoIn(state: State, slot: number): Tornado {
  const { settings, phases } = state;
  const all = { ...settings };
  for (const name of OWN_SETTINGS) all[name] = all[name + slot];
  all.phase += phases[slot];
  const switches = TERMS.map((term) => [term, settings[term]]);
  return createTornado(all, Object.fromEntries(switches));
}

export function tornadoesOf(state: State): Tornado[] {
  const slots = slotsInUse(state.settings);
  return slots.map((slot) => tornadoIn(state, slot));
}

/** The share of a slice's width that peak wind crosses in a second. */
export const PACE = 0.25;

/**
 * The figure holds its tornadoes in place, like a camera that
 * follows them, and slows time down as it zooms in.
 */
export function step(state: State): void {
  const { settings, phases } = state;
  const seconds = TICK_MS / 1000;
  const peak = settings[`peakWind${settings.selected}`];
  const slowed = Math.min(1, (PACE * 2 * settings.span) / peak);

  state.seconds += seconds;
  for (const slot of slotsInUse(settings)) {
    const tornado = tornadoIn(state, slot);
    const turned = { ...tornado, phase: phases[slot] };
    phases[slot] = nextPhase(turned, slowed * seconds);
  }
}

import {
  createTornado,
  nextPhase,
  type Tornado,
} from '../field/tornado';
import { GROUND, type GroundSettings } from './settings';

/** All that the wind depends on. */
export interface Weather {
  settings: GroundSettings;
  /** The first tornado. Any others travel along with it. */
  storm: { x: number; y: number; phase: number };
}

const FORMATION = [
  { east: 0, north: 0 },
  { east: 46, north: 52 },
  { east: -38, north: 30 },
  { east: 84, north: 12 },
];

/** This far from the village, in metres, the storm has passed. */
const AWAY = 115;

export function tornadoesOf({ settings, storm }: Weather) {
  return FORMATION.slice(0, settings.tornadoes).map(
    ({ east, north }, index): Tornado =>
      createTornado(
        {
          ...settings,
          ground: GROUND,
          x: storm.x + east,
          y: storm.y + north,
          phase: storm.phase + index,
        },
        { corner: settings.corner },
      ),
  );
}

/** The weather `seconds` later, or earlier if that is negative. */
export function later(weather: Weather, seconds: number): Weather {
  const { settings, storm } = weather;
  const [first] = tornadoesOf(weather);
  const x = storm.x + settings.travelX * seconds;
  const y = storm.y + settings.travelY * seconds;
  const phase = nextPhase(first, seconds);
  return { settings, storm: { x, y, phase } };
}

export function hasPassed({ storm }: Weather): boolean {
  return Math.abs(storm.x) > AWAY || Math.abs(storm.y) > AWAY;
}

/** Sends a storm that has left in again from the opposite side. */
export function comeAgain({ storm }: Weather): void {
  for (const way of ['x', 'y'] as const) {
    if (Math.abs(storm[way]) <= AWAY) continue;
    storm[way] = -Math.sign(storm[way]) * AWAY;
  }
}

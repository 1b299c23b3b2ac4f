import {
  TORNADO_RANGES,
  WORLD_RANGES,
  type TornadoSettings,
} from './settings';
import { columnHeight, coreRadius, cornerDepth } from './size';

const ALL_ON = {
  swirl: 1,
  inflow: 1,
  ring: 1,
  core: 1,
  satellites: 1,
  corner: 1,
  travel: 1,
  gusts: 1,
  fade: 1,
};

/** Each term of the field is multiplied by its switch, 1 or 0. */
export type Switches = typeof ALL_ON;
export type Term = keyof Switches;
export const TERMS = Object.keys(ALL_ON) as Term[];

/**
 * A tornado at one instant. A game keeps only settings in its state
 * and creates its tornadoes anew each tick, so that a slider or an
 * edit reaches all of them at once.
 */
export interface Tornado extends Readonly<TornadoSettings> {
  /** The core radius, in metres. */
  readonly radius: number;
  /** From the ground to the top of the column, in metres. */
  readonly column: number;
  /** The depth of the corner flow's layer, in metres. */
  readonly layer: number;
  readonly on: Switches;
}

const RANGES = Object.entries({
  ...WORLD_RANGES,
  ...TORNADO_RANGES,
});
const POSITIVE = ['peakWind', 'coreRadiusAtEf0'];

/** A setting that is left out takes its default. */
export function createTornado(
  given: Partial<TornadoSettings> = {},
  switches: Partial<Switches> = {},
): Tornado {
  const settings = withDefaults(given);
  const radius = coreRadius(settings);
  const column = columnHeight(settings);
  const layer = cornerDepth(radius, column);
  const on = { ...ALL_ON, ...switches };
  return { ...settings, radius, column, layer, on };
}

function withDefaults(given: Record<string, number | undefined>) {
  const settings: Record<string, number> = {};
  for (const [name, { initial }] of RANGES) {
    const value = given[name] ?? initial;
    if (!Number.isFinite(value)) {
      throw new RangeError(`${name} must be a finite number`);
    }
    if (value <= 0 && POSITIVE.includes(name)) {
      throw new RangeError(`${name} must be greater than 0`);
    }
    settings[name] = value;
  }
  return settings as TornadoSettings;
}

// The satellites and all three gust waves repeat after ten turns.
// Wrapping there keeps the phase precise in a 32-bit float.
const PHASE_PERIOD = 20 * Math.PI;

/** The tornado's phase, `seconds` later. */
export function nextPhase(tornado: Tornado, seconds: number) {
  const rate = (0.5 * tornado.peakWind) / tornado.radius;
  return (tornado.phase + rate * seconds) % PHASE_PERIOD;
}

import {
  range,
  TORNADO_RANGES,
  WORLD_RANGES,
} from '../field/settings';

/** The world ticks 20 times a second. */
export const TICK_SECONDS = 1 / 20;
export const GRAVITY = 9.81;
/** The altitude of the village, in metres. */
export const GROUND = 100;
/** Under this speed, in m/s, the wind moves and harms nobody. */
export const CALM = 8;
/** The speed of sound, in m/s. Only wrong drag reaches it. */
export const SOUND = 343;

export const MODES = ['survival', 'creative', 'spectator'] as const;

export const RANGES = {
  ...WORLD_RANGES,
  peakWind: { ...TORNADO_RANGES.peakWind, initial: 38 },
  travelX: { ...TORNADO_RANGES.travelX, initial: 5 },
  travelY: TORNADO_RANGES.travelY,
  tornadoes: range(1, 1, 4, 1),
  corner: range(1, 0, 1, 1),

  /** A place in `MODES`. */
  mode: range(0, 0, MODES.length - 1, 1),
  blockBudgetPerTick: range(96, 1, 1000, 1),
  showSweep: range(0, 0, 1, 1),
  /** The terminal speed of the lightest dust. */
  dustSpeed: range(2.5, 0.5, 10, 0.5, 'm/s'),
};

export type GroundSettings = Record<keyof typeof RANGES, number>;

export const INITIAL = Object.fromEntries(
  Object.entries(RANGES).map(([name, { initial }]) => [
    name,
    initial,
  ]),
) as GroundSettings;

import type { Settings } from '@/lib/engine/game';
import {
  range,
  TORNADO_RANGES,
  WORLD_RANGES,
} from '../field/settings';
import { TERMS } from '../field/tornado';

/** What the colours and the profiles can show. */
export const QUANTITIES = [
  'speed',
  'swirl',
  'radial',
  'vertical',
] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** Each tornado has a slot, which ends its settings' names: `x0`. */
export const SLOTS = [0, 1, 2, 3];

const { ground, ...own } = TORNADO_RANGES;
const POSITION = range(0, -500, 500, 1, 'm');
const OWN_RANGES = { ...own, x: POSITION, y: POSITION };
export const OWN_SETTINGS = Object.keys(OWN_RANGES);

const flag = (initial: number) => range(initial, 0, 1, 1);

const slotRanges = SLOTS.flatMap((slot) => [
  [`present${slot}`, flag(slot === 0 ? 1 : 0)],
  ...Object.entries(OWN_RANGES).map(([name, limits]) => [
    name + slot,
    limits,
  ]),
]);

export const RANGES: Record<string, typeof ground> = {
  ...WORLD_RANGES,
  ground,
  ...Object.fromEntries(TERMS.map((term) => [term, flag(1)])),
  ...Object.fromEntries(slotRanges),
  // The figure opens on an EF4, which has every term at work.
  peakWind0: { ...own.peakWind, initial: 75 },
  /** The tornado that the vertical slice goes through. */
  selected: range(0, 0, SLOTS.length - 1, 1),
  quantity: range(0, 0, QUANTITIES.length - 1, 1),

  /** The horizontal slice's height above the ground. */
  height: range(8, 0, 500, 0.1, 'm'),
  /** The vertical slice's direction, clockwise from north. */
  bearing: range(70, 0, 359, 1, '°'),
  /** Where the probe is on the line that both slices share. */
  distance: range(36, -2000, 2000, 0.1, 'm'),

  centreX: POSITION,
  centreY: POSITION,
  /** From the middle of a slice to its side. */
  span: range(90, 2, 2000, 1, 'm'),
  /** How much of the whole column the vertical slice shows. */
  rise: range(1, 0.01, 1, 0.01),

  arrows: flag(1),
  tracers: flag(1),
  tower: flag(0),
  /** A rougher, quicker picture, for while a control is moving. */
  draft: flag(0),
  /** The slices alone, with no room for labels. */
  poster: flag(0),
};

export const INITIAL: Settings = Object.fromEntries(
  Object.entries(RANGES).map(([name, { initial }]) => [
    name,
    initial,
  ]),
);

export function slotsInUse(settings: Settings): number[] {
  return SLOTS.filter((slot) => settings[`present${slot}`]);
}

export function clamp(value: number, min: number, max: number) {
  return Math.min(max, Math.max(min, value));
}

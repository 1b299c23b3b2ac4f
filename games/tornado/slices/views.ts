import type { Settings } from '@/lib/engine/game';
import { TERMS, type Term } from '../field/tornado';
import { QUANTITIES, type Quantity } from './settings';

const show = (quantity: Quantity) => ({
  quantity: QUANTITIES.indexOf(quantity),
});

/** Switches off every term but these. The fade stays on. */
function only(...terms: Term[]): Settings {
  const isOn = (term: Term) =>
    term === 'fade' || terms.includes(term);
  return Object.fromEntries(TERMS.map((t) => [t, Number(isOn(t))]));
}

function tornado(slot: number, peak: number, x: number, y: number) {
  return {
    [`present${slot}`]: 1,
    [`peakWind${slot}`]: peak,
    [`x${slot}`]: x,
    [`y${slot}`]: y,
  };
}

const EF0 = { peakWind0: 29, bearing: 90, distance: 6, span: 24 };
const TURNING = { ...EF0, ...only('swirl'), height: 0 };
const RISING = only('swirl', 'inflow', 'ring', 'core');
const STEADY = { gusts: 0 };
const CORNER = { ...EF0, span: 13, rise: 0.05, height: 0.9 };
const PAIR = {
  ...STEADY,
  ...tornado(0, 38, -30, 0),
  ...tornado(1, 38, 30, 0),
  bearing: 90,
  distance: 30,
  height: 60,
  span: 75,
};

/** The settings that show each point of the lesson. */
export const VIEWS = {
  opening: {},
  arrows: { ...TURNING, distance: 12, tracers: 0 },
  swirl: TURNING,
  radius: { ...TURNING, span: 110, distance: 33 },
  inflow: {
    ...EF0,
    ...only('swirl', 'inflow'),
    ...show('radial'),
    height: 2,
  },
  ring: { ...EF0, ...RISING, ...show('vertical'), height: 59.5 },
  downdraft: {
    ...RISING,
    ...show('vertical'),
    bearing: 90,
    distance: 0,
    height: 59.5,
  },
  satellites: { ...STEADY, span: 38, distance: 21, height: 30 },
  tower: {
    ...EF0,
    ...RISING,
    ...show('vertical'),
    height: 59.5,
    tower: 1,
    arrows: 0,
  },
  corner: { ...CORNER, ...STEADY, ...show('vertical') },
  grass: { ...CORNER, ...STEADY, ...show('vertical'), height: 0.5 },
  travel: { ...TURNING, travel: 1, travelY0: 10 },
  gusts: { ...EF0, height: 8 },
  ground: { ...EF0, ...STEADY, span: 34, ground: 110, height: 20 },
  edge: { ...TURNING, peakWind0: 90, span: 320, distance: 255 },
  pair: PAIR,
  outbreak: {
    ...tornado(0, 75, -45, -30),
    ...tornado(1, 55, 75, 35),
    ...tornado(2, 42, -70, 85),
    ...tornado(3, 61, 70, -85),
    bearing: 62,
    distance: 75,
    span: 140,
  },
  axis: { ...EF0, ...STEADY, distance: 0, span: 12, height: 8 },
  far: { ...TURNING, span: 150, distance: 120 },
} satisfies Record<string, Settings>;

import type { Quantity } from './settings';

export type Colours = typeof COLOURS.light;

// Lightness changes steadily along each map, and along each half of
// a diverging one, so it reads in grey too. Calm is nearest the page.
export const COLOURS = {
  light: {
    paper: '#ffffff',
    ink: '#201a2e',
    grid: '#e7e1d6',
    soil: '#d8ccb8',
    cloud: '#59627d',
    curve: '#5a33b0',
    reference: '#6b6577',
    fault: '#ff00a8',
    /** Bands darker than this, out of 255, take white tracers. */
    whiteBelow: 175,
    sequential:
      '#fdfbf1 #e6f2d9 #b4e0cf #73c4cd #3f9aca #3a69ba #4b3a9f #5c1574 #3d0330',
    diverging:
      '#12306b #2468ad #66a5d1 #bcdae9 #fbf8f1 #fad0b0 #ec9062 #c6432f #740d22',
  },
  dark: {
    paper: '#0e0d18',
    ink: '#f3eefb',
    grid: '#29263a',
    soil: '#322c38',
    cloud: '#aab4d4',
    curve: '#ffa66e',
    reference: '#a39db5',
    fault: '#00e676',
    whiteBelow: 215,
    sequential:
      '#0b0a1a #1f1247 #4e137b #812581 #b5367a #e55064 #fb8761 #fec287 #fcfdbf',
    diverging:
      '#cdf1ff #6dbcf0 #3378c0 #1f3c6e #12111d #612231 #b54630 #f08f4a #ffe6b0',
  },
};

/** Values are rounded to this many bands, as on a weather chart. */
export const BANDS = 21;

export type Rgb = [number, number, number];

export function toRgb(hex: string): Rgb {
  const channel = (at: number) =>
    parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function bandColours(colours: Colours, quantity: Quantity) {
  const { sequential, diverging } = colours;
  const map = quantity === 'speed' ? sequential : diverging;
  const stops = map.split(' ').map(toRgb);
  return Array.from({ length: BANDS }, (_, band) => {
    const at = (band / (BANDS - 1)) * (stops.length - 1);
    const [from, to] = [
      stops[Math.floor(at)],
      stops[Math.ceil(at)],
    ];
    return from.map((c, i) => c + (to[i] - c) * (at % 1)) as Rgb;
  });
}

const LIGHT_INK: Rgb = [255, 255, 255];
const DARK_INK: Rgb = [32, 22, 72];

export function inkOn(
  [red, green, blue]: Rgb,
  colours: Colours,
): Rgb {
  const lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  return lightness < colours.whiteBelow ? LIGHT_INK : DARK_INK;
}

export type Colours = typeof COLOURS.light;

// An afternoon storm with the sun low behind it, and the same at dusk.
export const COLOURS = {
  light: {
    sky: ['#39425c', '#66708c', '#c9bfb4', '#ffe9bd'],
    cloud: '#2f364d',
    cloudEdge: '#a6a3b4',
    hills: ['#b9b8b0', '#9fa89c'],
    haze: '#ecdfba',
    grass: '#8fa860',
    fields: ['#a3b568', '#7f9d58', '#cdbd72', '#b9b56a', '#74935a'],
    hedge: '#4e6f48',
    road: '#e0d2a8',
    shadow: '#1f2a33',
    funnel: ['#d9d4d6', '#85869e', '#3d425c'],
    streak: '#f6f1ea',
    dust: ['#f0dcae', '#cfa86c', '#967044', '#5f452c'],
    ink: '#201a2e',
    paper: '#fffdf8',
    you: '#e3342a',
    sweep: '#5a23d0',
    blocks: {
      leaf: '#4f8a4a',
      hay: '#e3bb56',
      glass: '#47688c',
      tile: '#cf5a3a',
      wood: '#f0e0bf',
      brick: '#c58e70',
      stone: '#bdb9b6',
    },
  },
  dark: {
    sky: ['#0b0a1a', '#221647', '#7a2a6c', '#f5926a'],
    cloud: '#08071a',
    cloudEdge: '#6d3a86',
    hills: ['#6b3466', '#412552'],
    haze: '#54305f',
    grass: '#1a2a36',
    fields: ['#20333f', '#172531', '#2d3447', '#26304a', '#15282f'],
    hedge: '#0d1722',
    road: '#4a4560',
    shadow: '#03030c',
    funnel: ['#e7b3c4', '#6f5a9c', '#1d1740'],
    streak: '#f3dcf0',
    dust: ['#fff3d0', '#fec287', '#fb8761', '#d8587a'],
    ink: '#f3eefb',
    paper: '#0e0d18',
    you: '#5ef0d0',
    sweep: '#7fd4ff',
    blocks: {
      leaf: '#2c5a55',
      hay: '#a88a58',
      glass: '#ffd36b',
      tile: '#a8484e',
      wood: '#9a8ca3',
      brick: '#7f5a70',
      stone: '#77779a',
    },
  },
};

/** A `#rrggbb` colour, with an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(255 * opacity).toString(16);
  return colour + alpha.padStart(2, '0');
}

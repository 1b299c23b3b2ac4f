export type Colours = typeof COLOURS.light;

// #region colours
export const COLOURS = {
  light: {
    board: '#eef3df',
    tile: '#e5edd1',
    head: '#17734a',
    tail: '#6dbb5a',
    fruit: '#e0452f',
    leaf: '#3f8f3a',
  },
  dark: {
    board: '#12201a',
    tile: '#162820',
    head: '#8ee59b',
    tail: '#23845c',
    fruit: '#ff6b55',
    leaf: '#7ed07a',
  },
};
// #endregion

export type Colours = typeof COLOURS.light;

// #region colours
export const COLOURS = {
  light: {
    sky: '#d5def3',
    horizon: '#fdf1e2',
    star: '#5b68a3',
    earth: '#ffffff',
    ridge: '#8d93c4',
    rock: '#f8f5f0',
    line: '#232a55',
    cabin: '#ffffff',
    foil: '#f4bd4f',
    flame: '#f0561d',
    core: '#ffd45e',
    pad: '#00859b',
  },
  dark: {
    sky: '#060818',
    horizon: '#232760',
    star: '#dfe6ff',
    earth: '#8fc2ff',
    ridge: '#5560b5',
    rock: '#090c20',
    line: '#dfe6ff',
    cabin: '#171c40',
    foil: '#9a6a1c',
    flame: '#ff7a33',
    core: '#fff2c4',
    pad: '#4fe3f0',
  },
};
// #endregion

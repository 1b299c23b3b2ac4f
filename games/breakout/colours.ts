export type Colours = typeof COLOURS.light;

// #region colours
export const COLOURS = {
  light: {
    board: '#fcf1ea',
    grid: '#ecd6cb',
    ball: '#34182b',
    paddle: '#b8235a',
    rows: '#6d2a6b #9c2868 #c9335c #e2584a #ee8640 #f0b040',
  },
  dark: {
    board: '#1e131c',
    grid: '#3d2838',
    ball: '#fff4e8',
    paddle: '#ff8fb3',
    rows: '#a565c9 #d160b0 #f4668f #ff8170 #ffa662 #ffd070',
  },
};
// #endregion

export function rowColour({ rows }: Colours, row: number): string {
  const list = rows.split(' ');
  return list[row % list.length];
}

// What the dust's suites share, so that each path is given the same work.

import type { Screen } from '@/lib/engine/paint';
import { COUNTS, stillWeather } from '@/content/tornado/dust/compare';
import type { Weather } from '@/games/tornado/ground/storm';
import { HEIGHT, WIDTH } from './frames';
import type { Row } from './rows';

/** Frames a second. One in twenty may be late. */
export const SMOOTH = 57;
export const CARD_STEPS = { atLeast: 20_000 };
export const SCREEN: Screen = {
  width: WIDTH,
  height: HEIGHT,
  pixelRatio: 1,
  theme: 'light',
  reducedMotion: false,
};
export const CAMERA = { left: WIDTH / 2, top: 190, scale: 4.3 };

/** Dust this light stays by the core wall, so every piece takes the field's longest route. */
export const weatherOf = (tornadoes: number): Weather =>
  stillWeather({ tornadoes, dustSpeed: 0.5 });

/** A row for each count of pieces and of tornadoes. `target` is for one tornado's largest count. */
export async function stepRows(
  path: string,
  stepsASecond: (count: number, tornadoes: number) => Promise<number>,
  target?: Row['target'],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const tornadoes of [1, 2, 3, 4]) {
    for (const count of COUNTS) {
      rows.push({
        measure: `${path}: ${count.toLocaleString('en')} pieces, ${tornadoes} tornado${tornadoes > 1 ? 'es' : ''}`,
        value: (await stepsASecond(count, tornadoes)) / 1e6,
        unit: 'million steps/s',
        target: tornadoes === 1 && count === COUNTS.at(-1) ? target : undefined,
      });
    }
  }
  return rows;
}

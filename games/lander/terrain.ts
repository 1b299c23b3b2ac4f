import {
  randomBelow,
  randomBetween,
  type Random,
} from '@/lib/engine/random';
import { SPACING, type Pad, type Terrain } from './ground';
import { makeHills } from './hills';
import { ease, mix } from './maths';

/** How many columns it takes for a pad to blend into the hills. */
const SHOULDER = 4;

/** Flattens `columns` segments of ground, from column `first`. */
function levelPad(
  ground: number[],
  first: number,
  columns: number,
  y: number,
): Pad {
  const last = first + columns;
  for (let i = first - SHOULDER; i <= last + SHOULDER; i++) {
    const away = Math.max(first - i, i - last);
    ground[i] = mix(y, ground[i], ease(0, SHOULDER, away));
  }
  return { left: first * SPACING, right: last * SPACING, y };
}

// #region terrain
export function makeTerrain(random: Random): Terrain {
  const ground = makeHills(random);
  const wide = 27 + randomBelow(random, 8);
  const narrow = wide - 20 - randomBelow(random, 3);

  const pads = [
    levelPad(ground, wide, 10, randomBetween(random, 132, 140)),
    levelPad(ground, narrow, 5, ground[narrow + 2]),
  ];
  return { ground, pads };
}
// #endregion

import type { Tornado } from '../../field/tornado';
import {
  across,
  down,
  NEAREST,
  type Camera,
} from '../picture/camera';
import type { Batch } from './batch';
import { opacity } from './grain';
import { FLOATS, GRAIN, LIFE } from './layout';

/** A camera, and the size of the picture in whole pixels. */
export interface Lens extends Camera {
  width: number;
  height: number;
}

export const TINTS = 4;

/**
 * Where each piece shows, packed in one number: 22 bits for its
 * pixel, 2 for its tint and 8 for its opacity. 0 is out of sight.
 */
export function toDots(
  { pieces, lane, lanes }: Batch,
  tornadoes: Tornado[],
  lens: Lens,
): Uint32Array {
  const { width, height } = lens;
  const dots = new Uint32Array(pieces.length / FLOATS);
  for (let n = 0, at = 0; n < dots.length; n++, at += FLOATS) {
    const y = pieces[at + 1];
    const column = across(lens, pieces[at], y);
    const row = down(lens, y, pieces[at + 2]);
    const inRow = column >= 0 && column < width - 1;
    if (!(y > NEAREST && inRow && row >= 0 && row < height))
      continue;

    const home = tornadoes[(lane + n * lanes) % tornadoes.length];
    const behind = (y - home.y) / home.radius;
    const alpha = 255 * opacity(pieces[at + LIFE], behind);
    const pixel = Math.floor(row) * width + Math.floor(column);
    const tint = pieces[at + GRAIN] * TINTS;
    dots[n] = (pixel << 10) | (tint << 8) | alpha;
  }
  return dots;
}

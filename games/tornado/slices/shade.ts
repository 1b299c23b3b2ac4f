import { BANDS, type Rgb } from './colours';
import type { Grid } from './sample';

/** Colours prepared between one band and the next. */
const BLENDS = 16;
const LAST = (BANDS - 1) * BLENDS;

/** Whole pixels, from the first band to the last, then `fault`. */
export function packColours(bands: Rgb[], fault: Rgb): Int32Array {
  const bytes = new Uint8ClampedArray(4 * (LAST + 2)).fill(255);
  for (let i = 0; i <= LAST; i++) {
    const from = bands[Math.floor(i / BLENDS)];
    const to = bands[Math.ceil(i / BLENDS)];
    const part = (i % BLENDS) / BLENDS;
    for (let c = 0; c < 3; c++) {
      bytes[4 * i + c] = from[c] + (to[c] - from[c]) * part;
    }
  }
  bytes.set(fault, 4 * (LAST + 1));
  return new Int32Array(bytes.buffer);
}

/**
 * Fills `bytes` with a grid's contour bands. Levels are interpolated
 * before they become colours, so a coarse grid gives sharp contours.
 */
export function shade(
  bytes: Uint8ClampedArray,
  { width, height }: ImageData,
  { columns, rows, level }: Grid,
  colours: Int32Array,
): void {
  const pixels = new Int32Array(bytes.buffer);
  const [perX, perY] = [columns / width, rows / height];
  const edges = Int32Array.from(
    { length: columns + 1 },
    (_, i) => i / perX + 0.5,
  );

  for (let y = 0; y < height; y++) {
    const down = (y + 0.5) * perY;
    const part = down - (down | 0);
    let above = (down | 0) * (columns + 1);
    let below = above + columns + 1;
    let left = level[above] + (level[below] - level[above]) * part;

    for (let column = 0; column < columns; column++) {
      const fall = level[++below] - level[++above];
      const right = level[above] + fall * part;
      const slope = (right - left) * perX;
      // Bands blend over one pixel, however steep the field is.
      const steep = Math.abs(slope) + Math.abs(fall * perY) + 1e-6;
      const sharpness = steep < 1 ? BLENDS / steep : BLENDS;

      let value =
        left +
        slope * (edges[column] + 0.5) -
        (right - left) * column;
      const end = y * width + edges[column + 1];
      for (let at = y * width + edges[column]; at < end; at++) {
        pixels[at] = colours[colourAt(value, sharpness)];
        value += slope;
      }
      left = right;
    }
  }
}

function colourAt(level: number, sharpness: number): number {
  if (level > 0 && level < BANDS - 1) {
    const band = level | 0;
    const blend = (level - band - 0.5) * sharpness + BLENDS / 2;
    if (blend <= 0) return band * BLENDS;
    return band * BLENDS + (blend < BLENDS ? blend | 0 : BLENDS);
  }
  if (level <= 0) return 0;
  return level > 0 ? LAST : LAST + 1;
}

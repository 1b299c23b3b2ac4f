import { mix, withinHalfLap } from './maths';

/** The ground repeats every `WIDTH` metres. There is no ceiling. */
export const WIDTH = 192;
export const HEIGHT = 160;
export const COLUMNS = 64;
export const SPACING = WIDTH / COLUMNS;

export interface Pad {
  left: number;
  right: number;
  y: number;
}

export interface Terrain {
  /** The ground's `y`, every `SPACING` metres. */
  ground: number[];
  /** The wide pad comes first. */
  pads: Pad[];
}

export function groundOf(
  { ground }: Terrain,
  column: number,
): number {
  // For a power of two, this is a fast `%` that is never negative.
  return ground[column & (COLUMNS - 1)];
}

/** The ground's `y` at any `x`, on the line between two columns. */
export function groundAt(terrain: Terrain, x: number): number {
  const column = Math.floor(x / SPACING);
  const left = groundOf(terrain, column);
  const right = groundOf(terrain, column + 1);
  return mix(left, right, x / SPACING - column);
}

/** The `y` of the highest ground from `left` to `right`. */
export function summit(
  terrain: Terrain,
  left: number,
  right: number,
): number {
  const first = Math.floor(left / SPACING);
  const count = Math.min(
    COLUMNS,
    Math.ceil(right / SPACING) - first,
  );
  let y = Infinity;
  for (let i = 0; i <= count; i++) {
    y = Math.min(y, groundOf(terrain, first + i));
  }
  return y;
}

export function padCentre({ left, right }: Pad): number {
  return (left + right) / 2;
}

/** From `x` to the pad's centre, by the shorter way round. */
export function offsetTo(pad: Pad, x: number): number {
  return withinHalfLap(padCentre(pad) - x, WIDTH);
}

export function nearestPad({ pads }: Terrain, x: number): Pad {
  const distance = (pad: Pad) => Math.abs(offsetTo(pad, x));
  return pads.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** The world is a square, this many units wide and high. */
export const SIZE = 100;
export const RADIUS = 1.5;

export const TICK_MS = 20;
export const TICK_SECONDS = TICK_MS / 1000;

/** As on a canvas, y grows downward: `top` is less than `bottom`. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Brick extends Box {
  kind: 'brick';
  row: number;
}

/** Anything that the ball bounces off. */
export type Solid = Brick | (Box & { kind: 'wall' | 'paddle' });

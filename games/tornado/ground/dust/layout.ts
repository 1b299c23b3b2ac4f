// A piece is eight 32-bit numbers, on either processor: x, y, z, vx,
// vy, vz, life and grain. All zeros is a piece that is yet to start.

export const FLOATS = 8;
export const LIFE = 6;
export const GRAIN = 7;

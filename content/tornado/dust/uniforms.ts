// How a tornado is laid out for the graphics card. The shader's struct is made from the same lists.

import { createTornado, TERMS, type Tornado } from '@/games/tornado/field/tornado';

type Scalar = Exclude<keyof Tornado, 'on'>;

export const SCALARS = Object.keys(createTornado()).filter((key) => key !== 'on') as Scalar[];

/** In a uniform buffer, each struct starts on a multiple of four numbers. */
export const padded = (length: number): number => 4 * Math.ceil(length / 4);

export const TORNADO_FLOATS = padded(SCALARS.length) + padded(TERMS.length);

export function packTornado(tornado: Tornado): Float32Array {
  const floats = new Float32Array(TORNADO_FLOATS);
  floats.set(SCALARS.map((name) => tornado[name]));
  floats.set(
    TERMS.map((term) => tornado.on[term]),
    padded(SCALARS.length),
  );
  return floats;
}

export const WORKGROUP = 128;

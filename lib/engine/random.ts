import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A random generator as plain data, so that it can live in a game's state. */
export interface Random {
  words: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds would start with neighbouring numbers.
  generator.jump();
  return { words: generator.getState() };
}

/** A whole number from 0 to `count - 1`, each equally likely. */
export function randomBelow(random: Random, count: number): number {
  return drawFrom(random, (generator) => uniformInt(generator, 0, count - 1));
}

/** A number from `min` up to, but never equal to, `max`. */
export function randomBetween(random: Random, min: number, max: number): number {
  return min + (max - min) * drawFrom(random, uniformFloat64);
}

function drawFrom(random: Random, pick: (generator: RandomGenerator) => number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = pick(generator);
  random.words = generator.getState();
  return value;
}

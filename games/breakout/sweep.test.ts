import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brickAt } from './bricks';
import { firstHit } from './first-hit';
import { grow } from './grow';
import { overlaps } from './overlap';
import { reflect } from './reflect';
import { slab } from './slab';
import { sweep } from './sweep';
import { along } from './trail';

const BOX = { left: 10, right: 20, top: 30, bottom: 34 };
const at = (x: number, y: number) => ({ x, y });

describe('a sweep', () => {
  test.each([
    ['left', at(6, 31), at(16, 2), 0.25, at(-1, 0)],
    ['right', at(23, 33), at(-4, 0), 0.75, at(1, 0)],
    ['top', at(8, 20), at(10, 20), 0.5, at(0, -1)],
    ['bottom', at(15, 134), at(0, -1000), 0.1, at(0, 1)],
    [
      'bottom, at the end of the path',
      at(15, 36),
      at(0, -2),
      1,
      at(0, 1),
    ],
    [
      'top, from a hair inside',
      at(15, 30 + 1e-12),
      at(0, 1),
      0,
      at(0, -1),
    ],
  ])('hits the %s', (_, start, path, time, normal) => {
    expect(sweep(start, path, BOX)).toEqual({ time, normal });
  });

  test.each([
    ['stops short', at(15, 20), at(0, 9.9)],
    ['passes by', at(0, 35), at(20, -20)],
    ['leaves a face', at(15, 34), at(1, 5)],
    ['starts inside', at(15, 32), at(0, 5)],
    ['runs along a side', at(10, 20), at(0, 20)],
    ['has no length', at(10, 30), at(0, 0)],
  ])('finds nothing on a path that %s', (_, start, path) => {
    expect(sweep(start, path, BOX)).toBeNull();
  });

  test('never divides 0 by 0', () => {
    expect(slab(10, 0, 10, 20)).toEqual({
      enter: Infinity,
      exit: -Infinity,
    });
    expect(slab(11, -0, 10, 20)).toEqual({
      enter: -Infinity,
      exit: Infinity,
    });
  });

  test('agrees with 2,000 small steps and a test for overlap', () => {
    const STEPS = 2000;
    // The odd fractions keep a path from only just touching a side.
    const number = (min: number, max: number) =>
      fc.integer({ min, max }).map((n) => n / 7);
    const start = fc.record({
      x: number(0, 210),
      y: number(140, 310),
    });
    const path = fc.record({
      x: number(-200, 200),
      y: number(-200, 200),
    });
    let hits = 0;

    const property = fc.property(start, path, (start, path) => {
      fc.pre(!overlaps(start, BOX));
      const ballAt = (time: number) =>
        at(start.x + time * path.x, start.y + time * path.y);
      let step = 0;
      while (step <= STEPS && !overlaps(ballAt(step / STEPS), BOX))
        step++;

      const impact = sweep(start, path, grow(BOX));
      if (step > STEPS) return impact === null;
      hits += 1;
      return (
        impact !== null &&
        Math.abs(impact.time - step / STEPS) <= 1.001 / STEPS
      );
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
    expect(hits).toBeGreaterThan(40);
  });
});

test('the nearest brick is hit first, whatever the order of the list', () => {
  const column = [0, 1, 2, 3, 4, 5].map((row) => brickAt(3, row));
  const property = fc.property(
    fc.shuffledSubarray(column, { minLength: 6 }),
    (bricks) => {
      expect(firstHit(at(44, 50), at(0, -50), bricks)?.solid).toBe(
        column[5],
      );
      expect(firstHit(at(44, 5), at(0, 50), bricks)?.solid).toBe(
        column[0],
      );
    },
  );
  fc.assert(property, { seed: 4, numRuns: 20 });
});

test('a mirror at angle m sends a heading at angle h to 2m − h', () => {
  const angle = fc.double({ min: 0, max: 7, noNaN: true });
  const arrow = (radians: number) =>
    at(Math.cos(radians), Math.sin(radians));
  const property = fc.property(angle, angle, (h, m) => {
    const { x, y } = reflect(arrow(h), arrow(m + Math.PI / 2));
    expect(x).toBeCloseTo(Math.cos(2 * m - h), 12);
    expect(y).toBeCloseTo(Math.sin(2 * m - h), 12);
  });
  fc.assert(property, { seed: 4 });
});

test('the picture follows a bent path at an even pace', () => {
  const bent = [at(0, 0), at(0, 0), at(6, 0), at(6, 2)];
  expect(
    [0, 0.5, 0.875, 1].map((share) => along(bent, share)),
  ).toEqual([at(0, 0), at(4, 0), at(6, 1), at(6, 2)]);
});

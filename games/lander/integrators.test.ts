import { expect, test } from 'vitest';
import { exactFall, INTEGRATORS, steppedFall } from './integrators';

test.each([
  [60, 80.865, 81.135, 81],
  [120, 80.9325, 81.0675, 81],
  [144, 80.94375, 81.05625, 81],
])(
  'ten seconds of fall, in %i steps a second',
  (rate, ...expected) => {
    const { positionFirst, speedFirst, verlet } = INTEGRATORS;
    const fallen = [positionFirst, speedFirst, verlet].map((way) =>
      steppedFall(way, 1.62, 10, rate),
    );
    expect(fallen).toEqual(
      expected.map((metres) => expect.closeTo(metres, 9)),
    );
  },
);

test('the exact fall is 81 m', () => {
  expect(exactFall(1.62, 10)).toBeCloseTo(81, 12);
});

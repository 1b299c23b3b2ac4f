import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spendTime } from './clock';

function spend(frames: number[], tickMs: number) {
  let ticks = 0;
  const ticker = { tickMs: () => tickMs, tick: () => ticks++ };
  const reserve = frames.reduce((reserve, elapsed) => spendTime(reserve, elapsed, ticker), 0);
  return { ticks, reserve };
}

test('however time is cut into frames, none is lost or invented', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100)), fc.integer({ min: 1, max: 200 }), (frames, tickMs) => {
      const total = frames.reduce((sum, ms) => sum + ms, 0);
      const expected = { ticks: Math.floor(total / tickMs), reserve: total % tickMs };
      expect(spend(frames, tickMs)).toEqual(expected);
    }),
  );
});

test('a frame that is ten seconds late counts for a tenth of one', () => {
  expect(spend([10_000], 10)).toEqual({ ticks: 10, reserve: 0 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findFlaw } from './plain-data';

test('anything that JSON can hold is sound', () => {
  fc.assert(fc.property(fc.json({ maxDepth: 5 }), (json) => findFlaw(JSON.parse(json)) === null));
});

test.each([
  [{ a: [{ x: NaN }] }, 'not-finite', ['a', '0', 'x']],
  [{ a: -Infinity }, 'not-finite', ['a']],
  [{ a: new Set() }, 'not-data', ['a']],
  [{ a: () => {} }, 'not-data', ['a']],
  [{ a: new Array(1e9) }, 'too-big', ['a']],
  [{ a: 'x'.repeat(2e6) }, 'too-big', ['a']],
])('flaw %# is found, with its path', (state, kind, path) => {
  expect(findFlaw(state)).toEqual({ kind, path });
});

test('a state that contains itself is refused', () => {
  const state = { self: {} };
  state.self = state;
  expect(findFlaw(state)?.kind).toBe('too-big');
});

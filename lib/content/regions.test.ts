import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRegions } from './regions';

test('regions come back with their exact text and lines', () => {
  const lines = fc.array(fc.string().filter((line) => !line.includes('#')));
  fc.assert(
    fc.property(fc.array(fc.tuple(lines, lines)), (parts) => {
      const all = parts.flatMap(([outside, inside], i) => [
        ...outside,
        `// #region r${i}`,
        ...inside,
        '// #endregion',
      ]);
      const found = findRegions(all.join('\n'), 'a.ts');
      expect(found.map(({ text }) => text)).toEqual(parts.map(([, inside]) => inside.join('\n')));
      expect(found.map(({ from, to }) => all.slice(from, to))).toEqual(parts.map((p) => p[1]));
    }),
  );
});

test.each([
  ['\n// #region a\n', 'a.ts:2: region "a" has no #endregion.'],
  ['// #region a\n// #region b', 'a.ts:2: region "a" is still open'],
  ['// #endregion', 'a.ts:1: #endregion has no #region'],
  ['// #region\n', 'a.ts:1: this region needs a name.'],
])('%j is refused with its line', (source, message) => {
  expect(() => findRegions(source, 'a.ts')).toThrow(message);
});

import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typescript } from './language';
import { numberAt, shiftLiteral } from './numbers';

const stateOf = (doc: string) => EditorState.create({ doc, extensions: typescript });

/** Shifts the number at the `|`. */
function shifted(marked: string, steps: number): string {
  const code = marked.replace('|', '');
  const { from, to, shifted } = numberAt(stateOf(code), marked.indexOf('|'))!;
  return code.slice(0, from) + shifted(steps) + code.slice(to);
}

test('only a number is one: no digit of a name, a string or a comment', () => {
  const code = 'x1 = -0.5 + f("12") // 7';
  const state = stateOf(code);
  const found = Array.from({ length: code.length + 1 }, (_, at) => {
    const number = numberAt(state, at);
    return number ? [[at, code.slice(number.from, number.to)]] : [];
  });
  expect(found.flat()).toEqual([5, 6, 7, 8, 9].map((at) => [at, '-0.5']));
});

test.each([
  ['x = -0.|5', 7, 'x = 0.2'],
  ['x = 0.1|', 2, 'x = 0.3'],
  ['x = -0.0|1', 1, 'x = 0.00'],
  ['x = a - |1', -3, 'x = a - -2'],
  ['x = a-|1', -3, 'x = a- -2'],
  ['x = |1 ** 2', -3, 'x = (-2) ** 2'],
  ['x = |.5', 1, 'x = 0.6'],
  ['x = |9_999', 1, 'x = 10_000'],
  ['x = |1.5e-3', 1, 'x = 1.6e-3'],
  ['x = |0xfe', 1, 'x = 0xff'],
  ['x = |0b11', 1, 'x = 0b100'],
  ['x = |9007199254740993n', 1, 'x = 9007199254740994n'],
  ['x = `${|4}`', 1, 'x = `${5}`'],
])('%s shifted by %i is %s', (marked, steps, result) => {
  expect(shifted(marked, steps)).toBe(result);
});

test('a shift adds to the last digit, keeps the decimals, and can be taken back', () => {
  const small = fc.integer({ min: -1e6, max: 1e6 });
  fc.assert(
    fc.property(small, small, fc.nat(5), (units, steps, decimals) => {
      const write = (count: number) => (count / 10 ** decimals).toFixed(decimals);
      expect(shiftLiteral(write(units), steps)).toBe(write(units + steps));
      expect(shiftLiteral(write(units + steps), -steps)).toBe(write(units));
    }),
  );
});

import { expect, test } from 'vitest';
import { classify } from './classify';

// Node has Chromium's engine, which host.test.ts covers. These are what WebKitGTK 2.50 throws.
test.each([
  ["undefined is not an object (evaluating 's.foo.bar')", 'no-value', 'bar'],
  ["undefined is not an object (evaluating 's.foo.bar = 1')", 'no-value', 'bar'],
  ["null is not an object (evaluating 's.foo.bar = s.n.x')", 'no-value', 'bar'],
  ["undefined is not an object (evaluating 's.foo[0]=s.n.x')", 'no-value', undefined],
  ["undefined is not an object (evaluating 's.foo[s.n]')", 'no-value', undefined],
  ['Right side of assignment cannot be destructured', 'no-value', undefined],
  ["undefined is not a function (near '...[q]...')", 'not-a-list', undefined],
  ["undefined is not a function (near '...a of s.n...')", 'not-a-list', undefined],
  ['Spread syntax requires ...iterable not be null or undefined', 'not-a-list', undefined],
  ["s.n is not a function. (In 's.n()', 's.n' is 1)", 'not-a-function', 's.n'],
  ['Cannot access uninitialized variable.', 'too-early', undefined],
  ["Cannot declare a const variable twice: 'a'.", 'duplicate', 'a'],
  ["Cannot declare a var variable that shadows a let/const/class variable: 'a'.", 'duplicate', 'a'],
  ['Attempted to assign to readonly property.', 'constant', undefined],
  ['Not enough arguments', 'few-arguments', undefined],
  ['The string did not match the expected pattern.', 'bad-colour', undefined],
  ['radius value must be positive', 'negative-radius', undefined],
  ["Can't find variable: zz", 'not-defined', 'zz'],
])("Safari's “%s” is %s", (message, kind, subject) => {
  expect(classify(message)).toEqual({ kind, subject });
});

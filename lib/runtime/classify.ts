import type { Problem, ProblemKind } from './problem';
import { isBlocked } from './blocked-globals';

/** Common errors, in the words of Chromium, Firefox and Safari. A group captures the subject, if it is named. */
const KNOWN_ERRORS: [ProblemKind, RegExp][] = [
  ['not-defined', /^(\S+) is not defined|^Can't find variable: (\S+)/],
  ['too-early', /'(\S+)' before initialization|^Cannot access uninitialized variable/],
  ['constant', /^Assignment to constant|^invalid assignment to const|to readonly property/],
  ['not-a-list', /^(.+?) is not (?:a function or its return value is not )?iterable/],
  ['not-a-list', /^Spread syntax requires|^undefined is not a function \(near '\.{3}(?:\[|.* of )/],
  ['not-a-function', /^(.+?) is not a function/],
  ['no-value', /of (?:undefined|null) \(\w+ '(.+)'\)|^can't access property "?([^",]+)/],
  ['no-value', /^Cannot destructure property '(.+?)'/],
  [
    'no-value',
    /is not an object(?: \(evaluating '[^=]*\.(\w+)(?: ?=.*)?')?|cannot be destructured/,
  ],
  ['bad-colour', /\('(.*)'\) could not be parsed as a color|addColorStop: Invalid color/],
  ['bad-colour', /^The string did not match the expected pattern/],
  ['few-arguments', /'(\w+)' on '\w+': .*arguments? required|\.(\w+): At least \d+ argument/],
  ['few-arguments', /^Not enough arguments/],
  ['negative-radius', /^radius value must be positive/],
  ['negative-radius', /(?:radius|r[01]) provided .*(?:negative|less than 0)|Negative radius/],
  ['recursion', /^Maximum call stack|^too much recursion/],
  ['duplicate', /'(.+)' has already been declared|^redeclaration of .* (\S+)$/],
  ['duplicate', /^Cannot declare .*: '(.+)'/],
];

/** The compiler reaches a top-level name through a scope such as `__s`, and calls it as `(0, __s.f)`. */
const COMPILED_NAME = /\(0 ?, ?__\w+\.([^\s)]+)\)|\b__(?:g\.globalVariables|[sg]|i\d+)\./g;

export function classify(compiledMessage: string): Problem {
  const message = compiledMessage.replace(COMPILED_NAME, '$1');
  for (const [kind, pattern] of KNOWN_ERRORS) {
    const match = pattern.exec(message);
    if (!match) continue;
    const subject = match[1] ?? match[2];
    return { kind: kind === 'not-defined' && isBlocked(subject) ? 'blocked' : kind, subject };
  }
  return { kind: 'thrown', subject: message };
}

// "Did you mean". It reads only text, in the page and once a problem shows, so a swap never waits.

import type { Problem, ProblemKind } from '../runtime/problem';
import { nearest } from './nearest';
import { BUILT_IN_MEMBERS, COLOUR_NAMES, FRENCH_COLOURS, GLOBALS, KEYWORDS } from './vocabulary';
import { wordsIn, type Word } from './words';

interface Code {
  /** The listing that has the problem. */
  listing: string;
  /** The file around it, with the reader's edits. */
  file: string;
  /** The game's files as shipped, and those that the reader has edited. */
  shipped: string[];
  edited: string[];
}

interface Misspelling {
  wrong: string;
  right: string;
  /** The listing, put right. */
  mended: string;
}

/** What becomes of the `undefined` that a misspelt property gives. */
const SYMPTOMS: ProblemKind[] = [
  ...(['no-value', 'not-a-function', 'not-a-list', 'not-finite'] as const),
  ...(['bad-colour', 'bad-duration', 'bad-reply'] as const),
];

const textsOf = (words: Word[], ...roles: Word['role'][]): string[] =>
  words.filter(({ role }) => roles.includes(role)).map(({ text }) => text);

/** The shipped files never change, and the tornado's are long. */
const shippedWords = new Map<string, Word[]>();

function wordsShipped({ shipped }: Code): Word[] {
  return shipped.flatMap((text) => {
    if (!shippedWords.has(text)) shippedWords.set(text, wordsIn(text));
    return shippedWords.get(text)!;
  });
}

const isVariable = ({ role }: Word): boolean => role === 'name' || role === 'shorthand';

function colourMeant(text: string): string | undefined {
  if (/^[\da-f]{6}$/i.test(text)) return `#${text}`;
  return FRENCH_COLOURS.get(text.trim().toLowerCase()) ?? nearest(text, COLOUR_NAMES);
}

/** Tells what was meant by a property or a string that the game has never heard of. */
function strangerMeant(code: Code): (word: Word) => string | undefined {
  const shipped = wordsShipped(code);
  const edited = code.edited.flatMap(wordsIn);
  const strings = new Set(textsOf(shipped, 'string'));
  // A field that the reader both declares and uses is one of their own.
  const used = new Set(textsOf(edited, 'member'));
  const own = textsOf(edited, 'key', 'shorthand').filter((name) => used.has(name));
  const fields = textsOf(shipped, 'member', 'key', 'shorthand');
  const properties = new Set([...own, ...fields, ...BUILT_IN_MEMBERS]);

  return ({ text, role, owner }) => {
    if (role === 'string') return strings.has(text) ? undefined : nearest(text, strings);
    if (role === 'name' || properties.has(text)) return;
    const siblings = shipped.filter((word) => word.owner === owner);
    return nearest(text, [...textsOf(siblings, 'member'), ...properties]);
  };
}

/** For each kind of problem, what a word of the listing should have been, if it is to blame. */
function judgeFor(
  { kind, subject = '', line }: Problem,
  code: Code,
): (word: Word) => string | undefined {
  const names = () => textsOf(wordsIn(code.file), 'name', 'shorthand');

  if (kind === 'not-defined') {
    const meant = nearest(subject, [
      ...names().filter((name) => !KEYWORDS.includes(name)),
      ...GLOBALS,
      ...KEYWORDS,
    ]);
    return (word) => (isVariable(word) && word.text === subject ? meant : undefined);
  }
  if (kind === 'missing-export') {
    const known = new Set(textsOf(wordsShipped(code), 'name', 'shorthand'));
    return (word) =>
      isVariable(word) && !known.has(word.text) ? nearest(word.text, [subject]) : undefined;
  }
  if (kind === 'syntax' || kind === 'expected') {
    const all = names();
    const isAlone = (text: string) => all.indexOf(text) === all.lastIndexOf(text);
    return ({ text, role, line: at }) =>
      role === 'name' && at === line && text.length > 2 && isAlone(text) && !KEYWORDS.includes(text)
        ? nearest(text, KEYWORDS)
        : undefined;
  }
  if (kind === 'bad-colour' && subject !== 'undefined') {
    return ({ role, text }) =>
      role === 'string' && text === subject ? colourMeant(text) : undefined;
  }
  return SYMPTOMS.includes(kind) ? strangerMeant(code) : () => undefined;
}

export function findMisspelling(problem: Problem, code: Code): Misspelling | null {
  const words = wordsIn(code.listing);
  const judge = judgeFor(problem, code);
  const onItsLine = words.filter(({ line }) => line === problem.line);

  for (const culprit of [...onItsLine, ...words]) {
    const right = judge(culprit);
    if (!right) continue;
    const wrong = culprit.text;
    const isAlike = (word: Word) =>
      word.text === wrong && (word.role === 'string') === (culprit.role === 'string');
    const mended = words
      .filter(isAlike)
      .reduceRight(
        (text, { at }) => text.slice(0, at) + right + text.slice(at + wrong.length),
        code.listing,
      );
    return { wrong, right, mended };
  }
  return null;
}

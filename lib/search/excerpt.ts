import type { Passage } from './format';
import { termsOf, WORD } from './words';

/** A text in pieces, of which every second one, from the second on, was searched for. */
export type Marked = string[];

const LONGEST = 170;
const LEAD = 50;

export function mark(text: string, found: Set<string>): Marked {
  const pieces: Marked = [];
  let from = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!termsOf(word).some((term) => found.has(term))) continue;
    pieces.push(text.slice(from, index), word);
    from = index + word.length;
  }
  return [...pieces, text.slice(from)];
}

/** The sentence, or the line of code, that has the most of what was found. */
export function excerpt({ text, code }: Passage, found: Set<string>): Marked {
  const worth = (part: string) =>
    [...new Set(termsOf(part))].filter((term) => found.has(term)).join('').length;
  const parts = text.split(code ? '\n' : /\n|(?<=[.?!]) /);
  const best = parts.reduce((one, other) => (worth(other) > worth(one) ? other : one)).trim();
  if (best.length <= LONGEST) return mark(best, found);

  const [before, firstFound] = mark(best, found);
  const start = firstFound ? best.lastIndexOf(' ', before.length - LEAD) + 1 : 0;
  const rest = best.slice(start);
  const shown = rest.length > LONGEST ? `${rest.slice(0, LONGEST).replace(/ \S*$/, '')}…` : rest;
  return mark(start > 0 ? `…${shown}` : shown, found);
}

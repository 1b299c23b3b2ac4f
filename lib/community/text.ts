// What readers write is cleaned and counted here, for the page's counter and the server alike.

export interface TextRule {
  clean(typed: string): string;
  maxCharacters: number;
  /** Accents can be piled on one character without end. This leaves room for the longest emoji. */
  maxBytes: number;
}

type TextFault = 'empty' | 'too-long' | 'too-large';

// Controls, halves of a surrogate pair, byte order marks, and marks that reorder what follows.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\ufeff\u200b\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

function printable(typed: string): string {
  return typed
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .trim();
}

export const NAME: TextRule = {
  clean: (typed) => printable(typed).replace(/\s+/g, ' '),
  maxCharacters: 40,
  maxBytes: 1400,
};

export const BODY: TextRule = { clean: printable, maxCharacters: 1000, maxBytes: 35_000 };

/** Counts as a person would: an emoji is one, and so is a letter with its accents. */
export function countCharacters(text: string, stopAt = Infinity): number {
  // Firefox before 125 has no segmenter. Code points never count fewer than the server does.
  if (!Intl.Segmenter) return [...text].length;
  const segments = new Intl.Segmenter().segment(text)[Symbol.iterator]();
  let count = 0;
  while (count < stopAt && !segments.next().done) count += 1;
  return count;
}

export function measure(typed: string, rule: TextRule): { text: string; fault?: TextFault } {
  const text = rule.clean(typed);
  if (!VISIBLE.test(text)) return { text, fault: 'empty' };
  // Counting is slow on a long text, and its first bytes are enough to refuse it.
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(rule.maxBytes));
  if (countCharacters(text.slice(0, read), rule.maxCharacters + 1) > rule.maxCharacters) {
    return { text, fault: 'too-long' };
  }
  return read < text.length ? { text, fault: 'too-large' } : { text };
}

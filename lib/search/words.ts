export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const LONGEST_WORD = 40;

/** The same for any two spellings that differ only in case, accents or ligatures. */
export function fold(text: string): string {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return plain.replaceAll('œ', 'oe').replaceAll('æ', 'ae');
}

export function wordsOf(text: string): string[] {
  return (fold(text).match(WORD) ?? []).map((word) => word.slice(0, LONGEST_WORD));
}

/** What a text is found by: its words, and the parts of a name such as `spendTime`. */
export function termsOf(text: string): string[] {
  const names = text.match(/\b[A-Za-z][a-z]*(?:[A-Z][a-z]+)+\b/g) ?? [];
  return wordsOf(`${text} ${names.join(' ').replaceAll(/[A-Z]/g, ' $&')}`);
}

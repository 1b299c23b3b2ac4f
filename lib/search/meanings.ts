import { bisectLeft, bisectRight, range } from 'd3-array';

const SHORTEST_WITH_TYPO = 4;
const MOST_COMPLETIONS = 10;
const MOST_CORRECTIONS = 6;
const CLOSENESS = { same: 1, singular: 0.9, completed: 0.75, corrected: 0.6 };

/** True if one letter is added, missing or wrong, or if two neighbours are swapped. */
export function isOneTypoApart(a: string, b: string): boolean {
  const extra = a.length - b.length;
  if (Math.abs(extra) > 1 || a === b) return false;

  // What is left between the beginning and the end that they share.
  let start = 0;
  while (a[start] === b[start]) start++;
  let end = Math.min(a.length, b.length);
  const shiftA = a.length - end;
  const shiftB = b.length - end;
  while (end > start && a[end - 1 + shiftA] === b[end - 1 + shiftB]) end--;

  if (extra !== 0) return end === start;
  const isSwap = end === start + 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
  return end === start + 1 || isSwap;
}

/** The terms that a typed word may stand for, by their place in the sorted `terms`, with their closeness. */
export function meaningsOf(word: string, terms: string[]): Map<number, number> {
  const meanings = new Map<number, number>();
  function add(closeness: number, places: number[], most = Infinity): void {
    const fresh = places.filter((place) => !meanings.has(place));
    fresh.sort((a, b) => terms[a].length - terms[b].length);
    for (const place of fresh.slice(0, most)) meanings.set(place, closeness);
  }
  const between = (first: string, last: string) =>
    range(bisectLeft(terms, first), bisectRight(terms, last));
  const exactly = (term: string) => between(term, term);

  add(CLOSENESS.same, exactly(word));
  const isKnown = meanings.size > 0;
  const isShort = word.length < SHORTEST_WITH_TYPO;
  if (isShort && (isKnown || word.length === 1)) return meanings;

  if (!isShort) add(CLOSENESS.singular, exactly(word.replace(/[sx]$/, '')));
  add(CLOSENESS.completed, between(word, `${word}\uffff`), MOST_COMPLETIONS);
  if (isKnown || isShort) return meanings;

  /** Compares the word with the first `length` letters of each term. */
  function corrections(length?: number): number[] {
    const places: number[] = [];
    for (let place = 0; place < terms.length; place++) {
      if (isOneTypoApart(terms[place].slice(0, length), word)) places.push(place);
    }
    return places;
  }
  const forms = corrections().flatMap((place) => [place, ...exactly(`${terms[place]}s`)]);
  add(CLOSENESS.corrected, forms, MOST_CORRECTIONS);
  // The word may be both mistyped and unfinished.
  if (meanings.size === 0 && word.length > SHORTEST_WITH_TYPO) {
    add(CLOSENESS.corrected, corrections(word.length), MOST_CORRECTIONS);
  }
  return meanings;
}

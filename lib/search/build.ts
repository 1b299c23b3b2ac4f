import {
  LEXICON_FILE,
  PASSAGES_PER_FILE,
  passagesFile,
  postingsFile,
  WEIGHTS,
  type Lexicon,
  type Passage,
  type Postings,
} from './format';
import { termsOf } from './words';

const POSTINGS_PER_FILE = 4000;
const USUAL_LENGTH = 100;
const OVERLAY_SHARE = 0.7;
/** A name leads to where it is declared before it leads to where it is used. */
const DECLARED = /(?<=^(?:export )?(?:function|const) )\w+/gm;

/** What a term is worth in each part of a passage. They add up to less than `WEIGHTS`. */
const WORTH = { text: 24, opening: 34, heading: 24, listing: 14, lesson: 4 };

/** The files of one language's index, by name. */
export function buildIndex(passages: Passage[]): Map<string, string> {
  const files = new Map<string, string>();
  for (let first = 0; first < passages.length; first += PASSAGES_PER_FILE) {
    const some = passages.slice(first, first + PASSAGES_PER_FILE);
    files.set(passagesFile(first / PASSAGES_PER_FILE), JSON.stringify(some));
  }

  const postings = invert(passages);
  const terms = [...postings.keys()].sort();
  const starts: number[] = [];
  const groups: Postings[][] = [];
  let room = 0;
  for (const [place, term] of terms.entries()) {
    const { list } = postings.get(term)!;
    if (list.length > room) {
      starts.push(place);
      groups.push([]);
      room = POSTINGS_PER_FILE;
    }
    groups[groups.length - 1].push(list);
    room -= list.length;
  }
  groups.forEach((group, index) => files.set(postingsFile(index), JSON.stringify(group)));

  const lexicon: Lexicon = { terms: terms.join(' '), starts, passageCount: passages.length };
  return files.set(LEXICON_FILE, JSON.stringify(lexicon));
}

function invert(passages: Passage[]) {
  const postings = new Map<string, { last: number; list: Postings }>();
  for (const [id, passage] of passages.entries()) {
    for (const [term, weight] of weigh(passage)) {
      const entry = postings.get(term) ?? { last: 0, list: [] };
      entry.list.push((id - entry.last) * WEIGHTS + Math.ceil(weight));
      entry.last = id;
      postings.set(term, entry);
    }
  }
  return postings;
}

function weigh({ text, code, heading, lesson, isOverlay }: Passage): Map<string, number> {
  const terms = termsOf(text);
  const weights = new Map<string, number>();
  for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + 1);

  // As in BM25, each repeat counts for less, and so does a word in a long passage.
  const damping = 0.3 + (0.9 * terms.length) / USUAL_LENGTH;
  for (const [term, count] of weights) weights.set(term, (WORTH.text * count) / (count + damping));

  function raise(words: string, worth: number): void {
    for (const term of new Set(termsOf(words))) weights.set(term, (weights.get(term) ?? 0) + worth);
  }
  raise(lesson, heading || code ? WORTH.lesson : WORTH.opening);
  if (code) raise(`${code} ${text.match(DECLARED)?.join(' ') ?? ''}`, WORTH.listing);
  else raise(heading, WORTH.heading);
  if (isOverlay) for (const [term, weight] of weights) weights.set(term, weight * OVERLAY_SHARE);
  return weights;
}

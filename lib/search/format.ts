// The index is static files. A search fetches the list of terms once, then only the postings of the
// terms that it needs, and only the passages that it shows.

/** A section's prose, or one listing. */
export interface Passage {
  href: string;
  lesson: string;
  /** Empty for a lesson's opening. */
  heading: string;
  lang: string;
  text: string;
  /** The listing's name, if this is code. */
  code?: string;
  /** A variant's or a pitfall's code, which comes after the game's own. */
  isOverlay?: boolean;
}

export interface Lexicon {
  /** Every term in order, with spaces between. */
  terms: string;
  /** The place of the first term of each file of postings. */
  starts: number[];
  passageCount: number;
}

/** One number for each passage that has a term: `WEIGHTS` × the gap from the last, plus its weight. */
export type Postings = number[];

export const WEIGHTS = 64;
export const PASSAGES_PER_FILE = 16;

/** The URLs of the others. The home page names it, so that saving all the lessons saves the index. */
export const FILE_LIST = 'files.json';
export const LEXICON_FILE = 'terms.json';
export const postingsFile = (index: number): string => `postings-${index}.json`;
export const passagesFile = (index: number): string => `passages-${index}.json`;

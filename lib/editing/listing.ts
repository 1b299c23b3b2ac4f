import type { Sources } from '../runtime/sources';

/** Code that a lesson can show and a reader can edit. */
export interface Listing {
  /** The region of the running game that this text stands in. */
  region: string;
  text: string;
  hash: string;
  /** The variant or pitfall that it belongs to. Without one, it is the shipped code. */
  variant?: string;
  /** An exercise's code, which always stands in its region. */
  starter?: boolean;
  /** Types that its own file declares outside any region, for the editor's hints. */
  types?: string;
}

/** All that a page needs to edit and run one game. */
export interface Project extends Sources {
  game: string;
  listings: Record<string, Listing>;
  /** While this is set, `files` and the unnamed listings are empty: see `Workbench.loadFiles`. */
  filesUrl?: string;
  /** The URL of what each stage's downloads are made from, by entry. */
  kits?: Record<string, string>;
}

export const mainEntry = (game: string): string => `games/${game}/index.ts`;

import type { Lesson } from '../content/lessons';
import type { Theme } from '../engine/game';
import type { LessonWork } from '../progress/progress';

export const PAGE_SIZE = 24;

/** What a card shows, and what the filters look at. */
export interface Entry extends Omit<Lesson, 'sections'>, LessonWork {
  /** The keys of its tags, which are the same in every language. */
  topics: string[];
  poster: Record<Theme, string>;
}

export interface Topic {
  key: string;
  label: string;
}

/** All that the home page carries. The other entries are fetched when a reader asks for them. */
export interface CatalogueStart {
  first: Entry[];
  total: number;
  topics: Topic[];
  /** A file of every entry. */
  url: string;
}

import type { Locale } from '../i18n/locales';

/** All that checking one exercise needs. It is a static file, fetched at the first check or hint. */
export interface Kit {
  /** The file whose default export is the game. */
  entry: string;
  /** The check's own file. */
  file: string;
  /** That file and its imports, but for those that the game has. */
  files: Record<string, string>;
  scenarios: string[];
  words: Record<Locale, Words>;
}

export interface Words {
  hints: Record<string, string>;
  scenarios: Record<string, string>;
  failures: Record<string, { expected: string; happened: string }>;
}

/** Where an exercise's kit and solution are published. */
export interface ExerciseUrls {
  kit: string;
  solution: string;
}

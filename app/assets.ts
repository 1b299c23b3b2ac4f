import type { PosterUrls } from '@/components/lesson/poster';
import generated from '@/generated/assets.json';
import type { ExerciseUrls } from '@/lib/exercises/kit';
import type { Locale } from '@/lib/i18n/locales';

interface Assets {
  worker: string;
  typeWorker: string;
  /** By game. */
  posters: Record<string, PosterUrls>;
  /** By game. */
  files: Record<string, string>;
  /** By lesson. */
  previews: Record<string, Record<Locale, string>>;
  /** What the URLs of each language's index begin with. */
  search: Record<Locale, string>;
  /** By id. */
  exercises: Record<string, ExerciseUrls>;
  /** By lesson, then by entry. */
  kits: Record<string, Record<string, string>>;
  homePreview: Record<Locale, string>;
}

/** The URLs of what scripts/generate.ts published. */
export const assets: Assets = generated;

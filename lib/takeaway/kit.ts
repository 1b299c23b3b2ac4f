// What the build prepares for a stage, and what a reader adds to it. Their code is only ever text here.

import type { Settings } from '../engine/game';
import type { Locale } from '../i18n/locales';
import type { Overlays } from '../engine/event-log';
import type { Sources } from '../runtime/sources';
import { PatchedSources } from '../runtime/patched-sources';

export interface Kit {
  /** The name of the download. */
  name: string;
  /** The project's files outside src/, but for its README and index.html. */
  root: Record<string, string>;
  /** The files of src/, as shipped. */
  sources: Record<string, string>;
  /** What a project with edits adds: the runtime's sources, and a package.json with its packages. */
  editedProject: Record<string, string>;
  /** Those that the HTML file holds apart from its script, because a reader can change them. */
  editable: string[];
  /** The URL of a `Runtime`. */
  runtimeUrl: string;
  words: Record<Locale, Words>;
}

export interface Words {
  title: string;
  accent: { light: string; dark: string };
  messages: object;
  /** With `{edited}` for the list of edited files. */
  readme: string;
}

/** All of the HTML file that no reader can change. Stages with the same parts share one. */
export interface Runtime {
  script: string;
  style: string;
}

export interface Order {
  project: Sources & { game: string };
  entry: string;
  overlays: Overlays;
  settings: Settings;
  locale: Locale;
  /** The address of the lesson. */
  source: string;
}

/** The modules that are written for each download, and that main.tsx imports. */
export const ORDERED = ['chosen', 'page'];

/** What is the reader's own in a download: their edited files, their settings and their language. */
export function describeOrder(
  kit: Kit,
  { project, entry, overlays, settings, locale, source }: Order,
) {
  const { title, accent, messages } = kit.words[locale];
  return {
    edited: Object.fromEntries(new PatchedSources(project, overlays).edited),
    chosen: { name: project.game, entry, settings },
    page: { locale, title, accent, source, messages },
  };
}

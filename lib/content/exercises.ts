// Reads content/<slug>/exercises/<name>/ at build time.

import type { Listing, Project } from '../editing/listing';
import type { Words } from '../exercises/kit';
import { withFallback } from '../i18n/fallback';
import { DEFAULT_LOCALE, type Locale } from '../i18n/locales';
import type { Overlays } from '../engine/event-log';
import { unknown } from './fault';
import { exists, listFolders, readText } from './files';
import { ownTypes } from './own-types';
import { hashOf, readOverlays } from './project';

/** The id of each of a lesson's exercises. */
export function exerciseIds(slug: string): string[] {
  const folder = `content/${slug}/exercises`;
  return exists(folder) ? listFolders(folder).map((name) => `${slug}/${name}`) : [];
}

export function exerciseFile(id: string, name: string): string {
  return `content/${id.replace('/', '/exercises/')}/${name}`;
}

/** The text that one of an exercise's files has for each region. */
export function readAnswer(project: Project, id: string, name: string): Overlays {
  const overlays = readOverlays(project, exerciseFile(id, name));
  return Object.fromEntries(overlays.map(({ region, text }) => [region, text]));
}

export function readWords(id: string, locale: Locale): Words {
  const files = [DEFAULT_LOCALE, locale].map((each) => exerciseFile(id, `${each}.json`));
  const [original, translated] = files.filter(exists).map((file) => JSON.parse(readText(file)));
  return withFallback({ hints: {}, ...original }, translated) as Words;
}

/** The listings that stand in the exercise's game, and the ids of those that the reader edits. */
export function readStarter(project: Project, id: string) {
  function listingsIn(file: string): Record<string, Listing> {
    const overlays = readOverlays(project, exerciseFile(id, file));
    return Object.fromEntries(
      overlays.map(({ name, region, text }) => [
        `exercise/${id}/${name}`,
        { region, text, hash: hashOf(text), starter: true, ...ownTypes(exerciseFile(id, file)) },
      ]),
    );
  }

  const starter = listingsIn('starter.ts');
  const given = exists(exerciseFile(id, 'given.ts')) ? listingsIn('given.ts') : {};
  return { listings: { ...given, ...starter }, editable: Object.keys(starter) };
}

const NEEDED = ['starter.ts', 'solution.ts', 'check.ts', `${DEFAULT_LOCALE}.json`];

/** Gives the cause, if a lesson could not show the exercise of that name. */
export function checkExercise(project: Project, slug: string, name: string): string | undefined {
  const id = `${slug}/${name}`;
  const names = exerciseIds(slug).map((known) => known.slice(slug.length + 1));
  if (!names.includes(name)) return unknown('exercise', name, names);
  const missing = NEEDED.map((file) => exerciseFile(id, file)).find((file) => !exists(file));
  if (missing) return `this exercise needs ${missing}.`;

  const starter = readAnswer(project, id, 'starter.ts');
  const solved = Object.keys(readAnswer(project, id, 'solution.ts'));
  if (solved.length === 0 || solved.some((region) => !(region in starter))) {
    return "this exercise's solution.ts must have a region, and none that starter.ts lacks.";
  }
}

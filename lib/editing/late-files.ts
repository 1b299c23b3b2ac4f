// Most readers never edit, so a page comes without its game's files, and fetches them when needed.

import { regionText, type Sources } from '../runtime/sources';
import type { Project } from './listing';

function withUnnamedTexts(project: Project, textOf: (id: string) => string): Project {
  const listings = { ...project.listings };
  for (const [id, { unnamed }] of Object.entries(project.regions)) {
    if (unnamed) listings[id] = { ...listings[id], text: textOf(id) };
  }
  return { ...project, listings };
}

/** Keeps every listing's id and hash, which is all that stored drafts need, and the lesson's texts. */
export function withoutFiles(project: Project, filesUrl: string): Project {
  return withUnnamedTexts({ ...project, files: {}, filesUrl }, () => '');
}

export function withFiles(light: Project, files: Sources['files']): Project {
  const project = { ...light, files, filesUrl: undefined };
  return withUnnamedTexts(project, (id) => regionText(project, id));
}

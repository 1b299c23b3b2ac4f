import type { Project } from '../editing/listing';
import { resolveImport } from '../runtime/sources';
import { exists, listFilesDeep, readText } from './files';
import { hashOf } from './project';
import { findRegions } from './regions';

/**
 * The files in `folder` that have a region. What they import runs from their frame's bundle, and is
 * here only for type hints.
 */
export function readReactProject(game: string, folder: string): Project {
  const project: Project = { game, files: {}, regions: {}, listings: {} };
  for (const file of listFilesDeep(folder).filter((path) => /\.tsx?$/.test(path))) {
    const source = readText(file);
    for (const { name, from, to, text } of findRegions(source, file)) {
      const region = `${game}/${name}`;
      project.files[file] = source;
      project.regions[region] = { file, from, to };
      project.listings[region] = { region, text, hash: hashOf(text) };
    }
  }
  for (const [file, source] of Object.entries(project.files)) {
    for (const [, specifier] of source.matchAll(/from '([^']+)'/g)) {
      const imported = resolveImport(specifier, file, exists);
      if (imported) project.files[imported] = readText(imported);
    }
  }
  return project;
}

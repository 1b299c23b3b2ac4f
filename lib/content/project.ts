import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { transform } from 'sucrase';
import type { Listing, Project } from '../editing/listing';
import { CLOCK_FILE, resolveImport, SOUND_FILE } from '../runtime/sources';
import { Fault, lineAt } from './fault';
import { exists, listFilesDeep, readText } from './files';
import { ownTypes } from './own-types';
import { findRegions } from './regions';

const OVERLAY_FILE = /\/(variants|pitfalls)\/[^/.]+\.ts$/;

export const hashOf = (text: string) =>
  createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Changes with any of the game's files. Under `npm run dev`, an open page then starts afresh. */
export const projectVersion = (project: Project): string => hashOf(JSON.stringify(project));

/** Reads a game's files, their regions, and the variants and pitfalls that overlay them. */
export function readProject(game: string): Project {
  const paths = listFilesDeep(`games/${game}`);
  const overlayFiles = paths.filter((path) => OVERLAY_FILE.test(path));
  const entries = paths.filter((path) => path.endsWith('/index.ts'));
  const project: Project = {
    game,
    files: readWithImports([...entries, CLOCK_FILE, SOUND_FILE]),
    regions: {},
    listings: {},
  };

  function addListing(
    id: string,
    file: string,
    line: number,
    listing: Omit<Listing, 'hash'>,
  ): void {
    if (id in project.listings) throw new Fault(file, line, `there is already a listing "${id}".`);
    project.listings[id] = { ...listing, hash: hashOf(listing.text) };
  }

  for (const [file, source] of Object.entries(project.files)) {
    for (const { name, from, to, text } of findRegions(source, file)) {
      const region = `${file.startsWith('games/') ? game : 'engine'}/${name}`;
      addListing(region, file, from, { region, text });
      project.regions[region] = { file, from, to };
    }
  }

  for (const file of overlayFiles) {
    const variant = basename(file, '.ts');
    for (const { name, from, text, region } of readOverlays(project, file)) {
      addListing(`${game}/${variant}/${name}`, file, from, {
        region,
        text,
        variant,
        ...ownTypes(file),
      });
    }
  }
  return project;
}

/** The regions of an overlay file, each with the id of the game's region that it replaces. */
export function readOverlays({ game, regions }: Project, file: string) {
  return findRegions(readText(file), file).map(({ name, from, text }) => {
    const region = [`${game}/${name}`, `engine/${name}`].find((id) => id in regions);
    if (!region) throw new Fault(file, from, `the game has no region "${name}" to replace.`);
    return { name, from, text, region };
  });
}

export function readWithImports(entries: string[]): Record<string, string> {
  const files: Record<string, string> = {};
  const waiting = new Set(entries);
  for (const file of waiting) {
    files[file] = readText(file);
    for (const specifier of importsOf(files[file], file)) {
      const imported = resolveImport(specifier, file, exists);
      if (imported) waiting.add(imported);
      else if (/^(\.|@\/)/.test(specifier)) {
        const line = lineAt(files[file], files[file].indexOf(specifier));
        throw new Fault(file, line, `there is no .ts file "${specifier}" to import.`);
      }
    }
  }
  return files;
}

function importsOf(source: string, file: string): string[] {
  try {
    // Compiling first drops the imports that bring only types.
    const { code } = transform(source, { transforms: ['typescript', 'imports'] });
    return [...code.matchAll(/require\('([^']+)'\)/g)].map(([, specifier]) => specifier);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Fault(file, loc?.line ?? 1, message);
  }
}

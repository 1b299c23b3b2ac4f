import type { Project } from '../editing/listing';
import { fingerprint } from '../engine/hash';
import type { Sources } from '../runtime/sources';

/** The ids of a file's regions, from the top. */
export function regionsOf({ regions }: Sources, file: string): string[] {
  const ids = Object.keys(regions).filter((id) => regions[id].file === file);
  return ids.sort((a, b) => regions[a].from - regions[b].from);
}

/**
 * Makes a listing of each stretch above, between and below a file's regions, so that all of it can
 * be edited while a region's draft stays the lesson's. The first is named after the file, and each
 * other after the file and the region above it.
 */
export function withWholeFiles(project: Project): Project {
  const regions = { ...project.regions };
  const listings = { ...project.listings };

  for (const [file, source] of Object.entries(project.files)) {
    const named = regionsOf(project, file);
    if (named.length === 0 && !file.startsWith('games/')) continue;
    const lines = source.split('\n');
    let [id, from] = [file, 0];
    const addUpTo = (to: number) => {
      const text = lines.slice(from, to).join('\n');
      regions[id] = { file, from, to, unnamed: true };
      listings[id] = { region: id, text, hash: fingerprint(text) };
    };
    for (const name of named) {
      // A marker's line lies on each side of a region.
      addUpTo(regions[name].from - 1);
      [id, from] = [`${file}+${name.split('/').at(-1)}`, regions[name].to + 1];
    }
    addUpTo(lines.length);
  }
  return { ...project, regions, listings };
}

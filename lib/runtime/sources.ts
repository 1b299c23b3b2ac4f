/** Where a named region lies in its file. Lines count from 0, and `to` is the first line after it. */
export interface Region {
  file: string;
  from: number;
  to: number;
  /** It lies between the regions that the file names, and only the workshop shows it. */
  unnamed?: boolean;
}

/** A game's source files, by path from the repository's root, and their regions, by id. */
export interface Sources {
  files: Record<string, string>;
  regions: Record<string, Region>;
}

export const CLOCK_FILE = 'lib/engine/clock.ts';
export const SOUND_FILE = 'lib/engine/sound.ts';

/** The longest overlay that is compiled. The longest shipped listing is under 2,000 characters. */
export const MAX_OVERLAY_LENGTH = 200_000;

export function regionText({ files, regions }: Sources, id: string): string {
  const { file, from, to } = regions[id];
  return files[file].split('\n').slice(from, to).join('\n');
}

/** The file that an import names, or `null` for a package or a file that is not there. */
export function resolveImport(
  specifier: string,
  importer: string,
  exists: (file: string) => boolean,
): string | null {
  if (!/^(\.|@\/)/.test(specifier)) return null;
  const path = new URL(specifier.replace(/^@/, ''), `file:///${importer}`).pathname.slice(1);
  return [`${path}.ts`, `${path}.tsx`, `${path.replace(/\/$/, '')}/index.ts`].find(exists) ?? null;
}

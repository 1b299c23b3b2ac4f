import type { Project } from '../editing/listing';
import { regionsOf } from './whole-files';

export interface WorkshopFile {
  path: string;
  /** From the game's own folder, if the file is in it. */
  folder: string;
  name: string;
  listings: string[];
  /** The marker's line after each listing but the last, with the line ends around it. */
  seams: string[];
}

/** No stage runs what is there only for the pitfalls' trials. */
export const runsOnStage = (path: string): boolean => !/^games\/[^/]+\/trials\//.test(path);

/** The files that can be edited whole, folder by folder, with the game's own first. */
export function workshopFiles(project: Project): WorkshopFile[] {
  const home = `games/${project.game}/`;
  const files = Object.keys(project.files)
    .filter((path) => path in project.listings && runsOnStage(path))
    .map((path) => {
      const lines = project.files[path].split('\n');
      const listings = regionsOf(project, path);
      const seams = listings.slice(0, -1).map((id) => `\n${lines[project.regions[id].to]}\n`);
      const nameAt = path.lastIndexOf('/') + 1;
      const folder = path.slice(0, nameAt).replace(home, '');
      return { path, folder, name: path.slice(nameAt), listings, seams };
    });

  const order = ({ path, folder, name }: WorkshopFile) =>
    [Number(!path.startsWith(home)), folder, Number(name !== 'index.ts'), name].join(' ');
  return files.sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** The `index.ts` nearest above a file: the entry of the stage on which it shows. */
export function entryOver(path: string, { files }: Project): string | undefined {
  const entries = Object.keys(files).filter(
    (entry) => entry.endsWith('/index.ts') && path.startsWith(entry.slice(0, -'index.ts'.length)),
  );
  return entries.sort((a, b) => b.length - a.length)[0];
}

import { pathToFileURL } from 'node:url';
import { mainEntry, type Project } from '../../editing/listing';
import type { Game } from '../../engine/game';
import { Fault } from '../fault';
import { readProject } from '../project';

export interface LoadedGame {
  project: Project;
  /** The game of each `index.ts` that has one, by its path. */
  entries: Record<string, Game>;
  main: Game;
  variants: string[];
}

const REQUIRED: (keyof Game)[] = [
  ...(['controls', 'settings', 'readouts', 'colours', 'scenes'] as const),
  ...(['init', 'input', 'step', 'tickMs', 'outcome', 'draw', 'hud', 'autopilot'] as const),
];

export async function loadGame(name: string): Promise<LoadedGame> {
  const project = readProject(name);
  const entries: Record<string, Game> = {};
  for (const file of Object.keys(project.files)) {
    if (!file.startsWith(`games/${name}/`) || !file.endsWith('/index.ts')) continue;
    const game = await importGame(file);
    if (game) entries[file] = game;
  }

  const main = entries[mainEntry(name)];
  if (!main) throw new Fault(mainEntry(name), 1, 'this file must export the game as its default.');
  const missing = REQUIRED.find((member) => !main[member]);
  if (missing)
    throw new Fault(
      mainEntry(name),
      1,
      `the game needs "${missing}". defineGame() gives a default to all but init, step and draw.`,
    );

  const variants = Object.values(project.listings).flatMap(({ variant }) => variant ?? []);
  return { project, entries, main, variants: [...new Set(variants)] };
}

async function importGame(file: string): Promise<Game | undefined> {
  try {
    return (await import(pathToFileURL(file).href)).default;
  } catch (error) {
    throw new Fault(file, 1, `the game does not load: ${(error as Error).message}`);
  }
}

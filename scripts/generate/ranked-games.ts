import { pathToFileURL } from 'node:url';
import { exists, listFolders } from '@/lib/content/files';
import { mainEntry } from '@/lib/editing/listing';
import { isRanked, type RankedGame } from '@/lib/scores/contract';
import { write } from './output';

/** The games that have a `ranking`, by folder. */
export async function findRankedGames(): Promise<Record<string, RankedGame>> {
  const games: Record<string, RankedGame> = {};
  for (const name of listFolders('games').filter((name) => exists(mainEntry(name)))) {
    const { default: game } = await import(pathToFileURL(mainEntry(name)).href);
    if (isRanked(game)) games[name] = game;
  }
  return games;
}

/** The index that the score routes hand to the server, which itself names no game. */
export async function writeRankedGames(): Promise<void> {
  const names = Object.keys(await findRankedGames());
  const imports = names.map((name, index) => `import game${index} from '@/games/${name}';`);
  const entries = names.map((name, index) => `['${name}', game${index} as RankedGame]`);
  await write(
    'generated/ranked-games.ts',
    `// Written by scripts/generate/ranked-games.ts.
import type { RankedGame } from '@/lib/scores/contract';
${imports.join('\n')}

export const rankedGames = new Map<string, RankedGame>([${entries.join(', ')}]);
`,
  );
}

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { backUp, moveToPostgres, restore } from '.';
import type { Place } from '../database/connect';
import { causeOf } from '../database/outage';

const USAGE = 'Usage: backup <file> | restore <file> [--replace] | move-to-postgres [--replace]';

async function perform(args: string[], place: Place, folder: string): Promise<string> {
  const options = { replace: { type: 'boolean' } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  const [command, ...files] = positionals;
  const [file] = files.map((name) => resolve(folder, name));
  if (command === 'move-to-postgres' && !file) return moveToPostgres(place, values.replace);
  if (command === 'restore' && files.length === 1) return restore(place, file, values.replace);
  if (command === 'backup' && files.length === 1 && !values.replace) return backUp(place, file);
  throw new Error(USAGE);
}

/** Runs a command line whose files are named from `folder`, prints one line, and gives its status. */
export async function runDatabaseCommand(args: string[], place: Place, folder: string) {
  try {
    console.log(await perform(args, place, folder));
    return 0;
  } catch (error) {
    console.error(`boucle: ${causeOf(error)}`);
    return 1;
  }
}

// The three commands of docs/database.md. Each gives a line for the operator, or throws one.

import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { connect, dataFolder, type Place } from '../database/connect';
import { SQLITE_FILE } from '../database/sqlite';
import type { Database } from '../database/tables';
import { dump } from './dump';
import { load } from './load';

const usesPostgres = (place: Place): boolean => Boolean(place.DATABASE_URL?.trim());

/** Never the URL, which may hold a password. */
const nameOf = (place: Place): string =>
  usesPostgres(place) ? 'PostgreSQL' : join(dataFolder(place), SQLITE_FILE);

async function using<Result>(place: Place, work: (db: Database) => Promise<Result>) {
  const db = connect(place);
  return work(db).finally(() => db.destroy().catch(() => {}));
}

/** Reads a database as it stands: a backup made before an upgrade must not migrate it. */
async function* linesOfDatabase(place: Place): AsyncGenerator<string> {
  const missing = new Error(`There is no Boucle database in ${nameOf(place)}.`);
  if (!usesPostgres(place) && !existsSync(nameOf(place))) throw missing;
  const db = connect(place);
  try {
    if (!(await db.introspection.getTables()).some(({ name }) => name === 'migrations')) {
      throw missing;
    }
    yield* dump(db);
  } finally {
    await db.destroy();
  }
}

async function* linesOfFile(file: string): AsyncGenerator<string> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const handle = await open(file);
  try {
    yield* handle.readLines();
  } finally {
    await handle.close();
  }
}

function fill(place: Place, lines: AsyncGenerator<string>, replace: boolean): Promise<number> {
  return using(place, (db) => load(db, lines, replace)).finally(() => lines.return(undefined));
}

export async function backUp(place: Place, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  const partial = `${file}.partial`;
  let lines = 0;
  async function* text() {
    for await (const line of linesOfDatabase(place)) {
      lines += 1;
      yield `${line}\n`;
    }
  }
  try {
    await pipeline(text, createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  return `Saved ${lines - 2} rows from ${nameOf(place)} to ${file}.`;
}

export async function restore(place: Place, file: string, replace = false): Promise<string> {
  return `Restored ${await fill(place, linesOfFile(file), replace)} rows to ${nameOf(place)}.`;
}

/** Copies the SQLite file under `DATA_DIR` to `DATABASE_URL`, and leaves the file as it was. */
export async function moveToPostgres(place: Place, replace = false): Promise<string> {
  if (!usesPostgres(place)) throw new Error('Set DATABASE_URL to the PostgreSQL database to fill.');
  const sqlite = { DATA_DIR: place.DATA_DIR };
  const rows = await fill(place, linesOfDatabase(sqlite), replace);
  return `Copied ${rows} rows from ${nameOf(sqlite)} to PostgreSQL.`;
}

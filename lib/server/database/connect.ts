import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Database } from './tables';

/** The settings that say where a database is. */
export type Place = { DATABASE_URL?: string; DATA_DIR?: string };

export function dataFolder({ DATA_DIR }: Place): string {
  return resolve(/* turbopackIgnore: true */ DATA_DIR?.trim() || 'data');
}

/** Nothing is opened until the first query. */
export function connect(place: Place): Database {
  const url = place.DATABASE_URL?.trim();
  if (!url) return new Kysely({ dialect: sqliteDialect(dataFolder(place)) });
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new Error('DATABASE_URL must begin with postgres://. Leave it unset to use SQLite.');
  }
  return new Kysely({ dialect: postgresDialect(url) });
}

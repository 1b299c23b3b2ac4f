import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { lockingFirst } from './sqlite-locks';

export const SQLITE_FILE = 'boucle.db';
const PATIENCE_MS = 5000;

/** A transaction that reads and only then asks to write fails at once if another process wrote. */
class LockFirstDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings) {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** SQLite does not queue two processes that change a new file's journal at the same moment. */
async function keepWriteAheadLog(file: Libsql.Database): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (error) {
      const busy = error instanceof Libsql.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!busy || performance.now() > deadline) throw error;
      await wait(20);
    }
  }
}

async function openFile(folder: string): Promise<SqliteDatabase> {
  mkdirSync(folder, { recursive: true });
  const file = new Libsql(join(/* turbopackIgnore: true */ folder, SQLITE_FILE));
  file.exec(`pragma busy_timeout = ${PATIENCE_MS}`);
  await keepWriteAheadLog(file);
  // A commit is on the disk before it is acknowledged, and what is deleted is overwritten.
  file.exec('pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on');
  return lockingFirst(file);
}

export function sqliteDialect(folder: string): Dialect {
  const config = { database: () => openFile(folder) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new LockFirstDriver(config),
  });
}

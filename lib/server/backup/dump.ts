import { sql, type Kysely } from 'kysely';
import { appliedMigrations } from '../database/migrate';
import type { Database } from '../database/tables';
import { countLine, headingLine, rowLine, type Row } from './lines';
import { KEPT_TABLES } from './tables';

export const BATCH = 500;

/** A database of any release, whose tables may not be today's. */
type AnyDatabase = Kysely<Record<string, Row>>;

export const anyRelease = (db: Database) => db as unknown as AnyDatabase;

/** The kept tables that this database has, each with its key and any column that counts up. */
export async function keptTablesIn(db: Database) {
  const found = await db.introspection.getTables();
  return Object.entries(KEPT_TABLES).flatMap(([name, key]) => {
    const table = found.find((table) => table.name === name);
    const counter = table?.columns.find((column) => column.isAutoIncrementing)?.name;
    return table ? [{ name, key, counter }] : [];
  });
}

async function* rowsOf(db: AnyDatabase, table: string, key: string[]): AsyncGenerator<Row> {
  const columns = sql.join(key.map(sql.ref));
  const first = db.selectFrom(table).selectAll().orderBy(columns).limit(BATCH);
  let rows = await first.execute();
  while (rows.length > 0) {
    yield* rows;
    const last = sql.join(key.map((column) => rows[rows.length - 1][column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

/** The lines of a backup, all from one instant, while the site goes on writing. */
export async function* dump(db: Database): AsyncGenerator<string> {
  const snapshot = await db
    .startTransaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute();
  try {
    yield headingLine(await appliedMigrations(snapshot));
    let count = 0;
    for (const { name, key } of await keptTablesIn(snapshot)) {
      for await (const row of rowsOf(anyRelease(snapshot), name, key)) {
        count += 1;
        yield rowLine(name, row);
      }
    }
    yield countLine(count);
  } finally {
    await snapshot.rollback().execute();
  }
}

import { sql, type Kysely } from 'kysely';
import type { Schema } from './migration';
import { MIGRATIONS } from './migrations';
import { isPostgres } from './postgres';
import type { Database } from './tables';

const MIGRATION_LOCK = 0xb0c1e;

function schemaOf(db: Database): Schema {
  const postgres = isPostgres(db);
  return {
    db: db as Kysely<unknown>,
    numberedTable: (name) =>
      db.schema
        .createTable(name)
        .addColumn('id', postgres ? 'bigserial' : 'integer', (id) =>
          postgres ? id.primaryKey() : id.primaryKey().autoIncrement(),
        ),
  };
}

export async function appliedMigrations(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('migrations').select('name').orderBy('name').execute();
  return rows.map((row) => row.name);
}

/**
 * Runs the migrations that are due, inside the caller's transaction, which holds any other
 * instance back until it ends. Kysely's own migrator has no lock or transaction on SQLite.
 */
export async function migrate(trx: Database, names = Object.keys(MIGRATIONS)): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
  await sql`create table if not exists migrations (name text primary key)`.execute(trx);

  const applied = await appliedMigrations(trx);
  for (const name of names.filter((name) => !applied.includes(name))) {
    await MIGRATIONS[name](schemaOf(trx));
    await trx.insertInto('migrations').values({ name }).execute();
  }
}

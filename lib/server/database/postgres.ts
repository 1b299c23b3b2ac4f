import { PostgresAdapter, PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import type { Database } from './tables';

export function postgresDialect(url: string): Dialect {
  // Times and counts come back as numbers, as they do from SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    query_timeout: 15_000,
    keepAlive: true,
    types,
  });
  // Unheard, a lost connection would end the process. The pool drops it, and its query fails.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

import type { CreateTableBuilder, Kysely } from 'kysely';

/** What a migration works with, the same on both databases. */
export interface Schema {
  db: Kysely<unknown>;
  /** Starts a table whose `id` counts up and is never used twice. */
  numberedTable(name: string): CreateTableBuilder<string, 'id'>;
}

export type Migration = (schema: Schema) => Promise<void>;

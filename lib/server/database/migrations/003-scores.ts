import { sql } from 'kysely';
import type { Migration } from '../migration';

export const scores: Migration = async ({ db, numberedTable }) => {
  await db.schema
    .createTable('tickets')
    .addColumn('ticket', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('seed', 'bigint', (column) => column.notNull())
    .addColumn('issued_at', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('tickets_by_age').on('tickets').column('issued_at').execute();

  await numberedTable('scores')
    .addColumn('ticket', 'text', (column) => column.notNull().unique())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('day', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('score', 'double precision', (column) => column.notNull())
    .addColumn('duration_ms', 'integer', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('hidden_at', 'bigint')
    .addColumn('effects_hash', 'text', (column) => column.unique())
    .addColumn('seed', 'bigint', (column) => column.notNull())
    .addColumn('ticks', 'integer', (column) => column.notNull())
    .addColumn('inputs', 'text', (column) => column.notNull())
    .execute();
  await sql`create index scores_of_all_time on scores (game, version, score desc, id)
    where hidden_at is null`.execute(db);
  await sql`create index scores_of_a_day on scores (game, version, day, score desc, id)
    where hidden_at is null`.execute(db);

  await db.schema
    .createTable('tallies')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('score', 'double precision', (column) => column.notNull())
    .addColumn('entries', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_tally_each', ['game', 'version', 'board', 'score'])
    .execute();
};

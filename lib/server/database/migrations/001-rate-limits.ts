import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Migration } from '../migration';

export const rateLimits: Migration = async ({ db }) => {
  await db.schema
    .createTable('rate_limits')
    .addColumn('bucket', 'text', (column) => column.primaryKey())
    .addColumn('hits', 'integer', (column) => column.notNull())
    .addColumn('ends_at', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('rate_limits_by_end').on('rate_limits').column('ends_at').execute();

  await db.schema
    .createTable('address_salt')
    .addColumn('salt', 'text', (column) => column.primaryKey())
    .execute();
  await sql`insert into address_salt values (${randomBytes(32).toString('hex')})`.execute(db);
};

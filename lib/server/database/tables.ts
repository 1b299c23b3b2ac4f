import type { Generated, Kysely } from 'kysely';
import type { ScoreTables } from '../scores/tables';

/**
 * Every table, as the queries see it. Times are milliseconds since 1970. A column holds text or a
 * number, which both databases and a backup keep alike: no booleans, dates or bytes.
 */
export interface Tables extends ScoreTables {
  migrations: { name: string };
  address_salt: { salt: string };
  rate_limits: { bucket: string; hits: number; ends_at: number };
  comments: CommentTable;
  reports: { id: Generated<number>; comment_id: number; reason: string; key_hash: string };
}

export interface CommentTable {
  id: Generated<number>;
  lesson: string;
  parent_id: number | null;
  name: string;
  body: string;
  moment: string | null;
  /** The hash of the secret that lets its author retry, edit and delete. */
  key_hash: string;
  created_at: number;
  edited_at: number | null;
  deleted_at: number | null;
  hidden_at: number | null;
}

export type Database = Kysely<Tables>;

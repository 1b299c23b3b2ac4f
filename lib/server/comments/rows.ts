import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Comment, CommentPage } from '@/lib/community/comment';
import type { Database } from '../database';
import type { CommentTable } from '../database/tables';
import { Refusal } from '../http';

export type Row = Selectable<CommentTable>;

export const hashOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

export const noSuchComment = () =>
  new Refusal(404, 'comment-not-found', 'There is no such comment, or it has been removed.');

export const isShown = (row: Row): boolean => row.deleted_at === null && row.hidden_at === null;

export function findRow(db: Database, id: number): Promise<Row> {
  const query = db.selectFrom('comments').selectAll().where('id', '=', id);
  return query.executeTakeFirstOrThrow(noSuchComment);
}

export async function findShown(db: Database, id: number): Promise<Row> {
  const row = await findRow(db, id);
  if (!isShown(row)) throw noSuchComment();
  return row;
}

export function contentOf(row: Row): Omit<Comment, 'removed'> {
  const { id, name, body, moment } = row;
  const createdAt = new Date(row.created_at).toISOString();
  const editedAt = row.edited_at === null ? null : new Date(row.edited_at).toISOString();
  return { id, parent: row.parent_id, name, body, moment, createdAt, editedAt };
}

/** What any reader may see of a row. */
export function toComment(row: Row): Comment {
  if (isShown(row)) return { ...contentOf(row), removed: null };
  const removed = row.deleted_at === null ? 'hidden' : 'deleted';
  return { ...contentOf(row), name: '', body: '', moment: null, editedAt: null, removed };
}

/** `rows` were asked for with a limit of `size + 1`: the extra one shows that more follow. */
export function pageOf<Item extends { id: number }>(rows: Item[], size: number): CommentPage<Item> {
  const comments = rows.slice(0, size);
  return { comments, next: rows.length > size ? String(comments[size - 1].id) : null };
}

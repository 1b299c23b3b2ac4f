import type { Comment, ReportReason } from '@/lib/community/comment';
import type { Database } from '../database';
import { Refusal } from '../http';
import { findRow, findShown, hashOf, isShown, noSuchComment, toComment, type Row } from './rows';

interface NewComment {
  lesson: string;
  parent: number | null;
  name: string;
  body: string;
  moment: string | null;
}

type Change = Partial<Pick<Row, 'name' | 'body' | 'moment'>>;

function findByKey(db: Database, key: string): Promise<Row> {
  const query = db.selectFrom('comments').selectAll().where('key_hash', '=', hashOf(key));
  return query.executeTakeFirstOrThrow(noSuchComment);
}

async function findOwn(db: Database, id: number, key: string): Promise<Row> {
  const row = await findRow(db, id);
  if (row.key_hash === hashOf(key)) return row;
  throw new Refusal(403, 'not-yours', 'Only the key that posted a comment can change it.');
}

async function checkParent(db: Database, id: number, lesson: string): Promise<void> {
  const parent = await findShown(db, id);
  if (parent.lesson !== lesson) throw noSuchComment();
  if (parent.parent_id === null) return;
  const message = `Replies are one level deep. Reply to comment ${parent.parent_id} instead.`;
  throw new Refusal(400, 'nested-reply', message);
}

async function revise(db: Database, row: Row, change: Change): Promise<Comment> {
  if (!isShown(row)) throw noSuchComment();
  const { name = row.name, body = row.body, moment = row.moment } = change;
  if (name === row.name && body === row.body && moment === row.moment) return toComment(row);
  const revised = await db
    .updateTable('comments')
    .set({ name, body, moment, edited_at: Date.now() })
    .where((same) => same.and({ id: row.id, deleted_at: null, hidden_at: null }))
    .returningAll()
    .executeTakeFirstOrThrow(noSuchComment);
  return toComment(revised);
}

/** A key posts once. Sent again, it gives the same comment, with any correction made since. */
export async function postComment(db: Database, posted: NewComment, key: string) {
  const { parent, ...content } = posted;
  if (parent !== null) await checkParent(db, parent, posted.lesson);
  const inserted = await db
    .insertInto('comments')
    .values({ ...content, parent_id: parent, key_hash: hashOf(key), created_at: Date.now() })
    .onConflict((conflict) => conflict.column('key_hash').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (inserted) return { comment: toComment(inserted), isNew: true };

  const first = await findByKey(db, key);
  if (first.lesson !== posted.lesson || first.parent_id !== parent || !isShown(first)) {
    throw new Refusal(409, 'key-used', 'This key has already posted another comment.');
  }
  return { comment: await revise(db, first, content), isNew: false };
}

export async function commentOfKey(db: Database, key: string): Promise<Comment> {
  return toComment(await findByKey(db, key));
}

export async function editComment(db: Database, id: number, key: string, change: Change) {
  return revise(db, await findOwn(db, id, key), change);
}

/** Erases the name and the text. The row stays, for its replies and so that a retry is refused. */
export async function deleteComment(db: Database, id: number, key: string): Promise<Comment> {
  await findOwn(db, id, key);
  const erased = await db
    .updateTable('comments')
    .set({ name: '', body: '', moment: null, deleted_at: Date.now() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return toComment(erased);
}

export async function reportComment(db: Database, id: number, reason: ReportReason, key: string) {
  await findShown(db, id);
  await db
    .insertInto('reports')
    .values({ comment_id: id, reason, key_hash: hashOf(key) })
    .onConflict((conflict) => conflict.columns(['comment_id', 'key_hash']).doNothing())
    .execute();
}

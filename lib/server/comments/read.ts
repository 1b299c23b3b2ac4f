import type { ExpressionBuilder } from 'kysely';
import type { CommentPage, Thread } from '@/lib/community/comment';
import type { Database } from '../database';
import type { Tables } from '../database/tables';
import { pageOf, toComment } from './rows';

export const PAGE_SIZE = 20;
const FIRST_REPLIES = 5;

/** A thread's replies, oldest first, from after the id `cursor`. */
export async function listReplies(
  db: Database,
  { lesson, parent, cursor = 0 }: { lesson: string; parent: number; cursor?: number },
  size = PAGE_SIZE,
): Promise<CommentPage> {
  const rows = await db
    .selectFrom('comments')
    .selectAll()
    .where((row) => row.and({ parent_id: parent, lesson, deleted_at: null, hidden_at: null }))
    .where('id', '>', cursor)
    .orderBy('id')
    .limit(size + 1)
    .execute();
  return pageOf(rows.map(toComment), size);
}

/** A lesson's threads, newest first, from before the id `cursor`, each with its first replies. */
export async function listThreads(
  db: Database,
  { lesson, cursor = Number.MAX_SAFE_INTEGER }: { lesson: string; cursor?: number },
): Promise<CommentPage<Thread>> {
  // One reply's id, where `exists` would do: PostgreSQL may answer that by reading every reply.
  const firstReply = (row: ExpressionBuilder<Tables, 'comments'>) =>
    row
      .selectFrom('comments as reply')
      .select('reply.id')
      .whereRef('reply.parent_id', '=', 'comments.id')
      .whereRef('reply.lesson', '=', 'comments.lesson')
      .where((reply) => reply.and({ 'reply.deleted_at': null, 'reply.hidden_at': null }))
      .limit(1);
  const rows = await db
    .selectFrom('comments')
    .selectAll()
    .select((row) => firstReply(row).as('reply'))
    .where((row) => row.and({ parent_id: null, lesson }))
    .where('id', '<', cursor)
    .where((row) =>
      row.or([
        row.and({ deleted_at: null, hidden_at: null }),
        row(firstReply(row), 'is not', null),
      ]),
    )
    // PostgreSQL reads the index in order only if the order names its first column too.
    .orderBy('parent_id', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();

  const { comments, next } = pageOf(rows, PAGE_SIZE);
  const threads = comments.map(async (row) => {
    const replies = row.reply && (await listReplies(db, { lesson, parent: row.id }, FIRST_REPLIES));
    const page = replies || { comments: [], next: null };
    return { ...toComment(row), replies: page.comments, nextReplies: page.next };
  });
  return { comments: await Promise.all(threads), next };
}

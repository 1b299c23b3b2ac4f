import type { CommentPage, ModeratedComment, ModerationFilter } from '@/lib/community/comment';
import type { Database } from '../database';
import { PAGE_SIZE } from './read';
import { contentOf, pageOf } from './rows';

/** The comments and replies of every lesson, newest first. */
export async function listForModerator(
  db: Database,
  { filter, cursor = Number.MAX_SAFE_INTEGER }: { filter: ModerationFilter; cursor?: number },
): Promise<CommentPage<ModeratedComment>> {
  const reported = db.selectFrom('reports').select('comment_id');
  const rows = await db
    .selectFrom('comments')
    .selectAll()
    .where('deleted_at', 'is', null)
    .where('id', '<', cursor)
    .$if(filter === 'hidden', (query) => query.where('hidden_at', 'is not', null))
    .$if(filter === 'reported', (query) =>
      query.where('hidden_at', 'is', null).where('id', 'in', reported),
    )
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  if (rows.length === 0) return { comments: [], next: null };

  const ids = rows.map((row) => row.id);
  const reports = await reported
    .select(['reason', db.fn.countAll<number>().as('count')])
    .where('comment_id', 'in', ids)
    .groupBy(['comment_id', 'reason'])
    .execute();
  const comments = rows.map((row) => {
    const own = reports.filter((report) => report.comment_id === row.id);
    return {
      ...contentOf(row),
      lesson: row.lesson,
      hidden: row.hidden_at !== null,
      reports: Object.fromEntries(own.map(({ reason, count }) => [reason, count])),
    };
  });
  return pageOf(comments, PAGE_SIZE);
}

/** To show a comment is to judge it fit, so its reports are dismissed. */
export function setCommentHidden(db: Database, id: number, hidden: boolean): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const found = await trx
      .updateTable('comments')
      .set({ hidden_at: hidden ? Date.now() : null })
      .where((row) => row.and({ id, deleted_at: null }))
      .returning('id')
      .executeTakeFirst();
    if (!hidden) await trx.deleteFrom('reports').where('comment_id', '=', id).execute();
    return found !== undefined;
  });
}

import type { Database } from '../database';
import { ENTRY } from './boards';
import { tally } from './tallies';

const PAGE_SIZE = 50;

interface Filter {
  /** Only the hidden entries, or only the others. By default, both. */
  hidden?: boolean;
  /** The `next` of the page before. */
  cursor?: number;
}

/** Every game's entries, newest first. */
export async function listScores(db: Database, { hidden, cursor }: Filter = {}) {
  let query = db
    .selectFrom('scores')
    .select([...ENTRY, 'game', 'version', 'created_at as createdAt', 'hidden_at as hiddenAt']);
  if (hidden !== undefined) query = query.where('hidden_at', hidden ? 'is not' : 'is', null);
  if (cursor !== undefined) query = query.where('id', '<', cursor);

  const rows = await query
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const scores = rows.slice(0, PAGE_SIZE);
  return { scores, next: rows.length > PAGE_SIZE ? scores[PAGE_SIZE - 1].id : null };
}

/** Hides an entry or restores it, and the ranks below it follow. Says whether there is one. */
export function setScoreHidden(db: Database, id: number, hidden: boolean): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const changed = await trx
      .updateTable('scores')
      .set({ hidden_at: hidden ? Date.now() : null })
      .where('id', '=', id)
      .where('hidden_at', hidden ? 'is' : 'is not', null)
      .returning(['game', 'version', 'day', 'score'])
      .executeTakeFirst();
    if (changed) await tally(trx, changed, hidden ? -1 : 1);
    const found = trx.selectFrom('scores').select('id').where('id', '=', id);
    return (await found.executeTakeFirst()) !== undefined;
  });
}

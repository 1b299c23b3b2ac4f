import type { Board, Replayable } from '@/lib/scores/contract';
import { unpackInputs } from '@/lib/scores/packed-inputs';
import type { Database } from '../database';
import { ALL_TIME, rankOn, type BoardKey } from './tallies';

const PAGE_SIZE = 10;
export const ENTRY = ['id', 'name', 'score', 'day', 'duration_ms as durationMs'] as const;

/** The last entry of the page before. */
interface Cursor {
  score: number;
  id: number;
}

/** Best first. Equal scores share a rank, and the earlier comes first. */
export async function readBoard(db: Database, key: BoardKey, after?: Cursor): Promise<Board> {
  let query = db
    .selectFrom('scores')
    .select([rankOn(key.board).as('rank'), ...ENTRY])
    .where('game', '=', key.game)
    .where('version', '=', key.version)
    .where('hidden_at', 'is', null);
  if (key.board !== ALL_TIME) query = query.where('day', '=', key.board);
  if (after) {
    query = query
      .where('score', '<=', after.score)
      .where((is) => is.or([is('score', '<', after.score), is('id', '>', after.id)]));
  }

  const rows = await query
    .orderBy('score', 'desc')
    .orderBy('id')
    .limit(PAGE_SIZE + 1)
    .execute();
  const scores = rows.slice(0, PAGE_SIZE);
  const last = scores[PAGE_SIZE - 1];
  return { scores, next: rows.length > PAGE_SIZE ? `${last.score}_${last.id}` : null };
}

export async function readEntry(db: Database, id: number): Promise<Replayable | undefined> {
  const row = await db
    .selectFrom('scores')
    .select([...ENTRY, 'game', 'version', 'seed', 'ticks', 'inputs'])
    .where('id', '=', id)
    .where('hidden_at', 'is', null)
    .executeTakeFirst();
  return row && { ...row, inputs: unpackInputs(row.inputs) };
}

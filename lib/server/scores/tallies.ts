// A rank is one more than the number of better entries. To count those in `scores` would take longer
// with every entry. A game has only so many possible scores, so their tallies stay few.

import { sql, type Expression } from 'kysely';
import type { Standing } from '@/lib/scores/contract';
import type { Database } from '../database';

export const ALL_TIME = 'all';

export interface BoardKey {
  game: string;
  version: number;
  /** `ALL_TIME`, or a date. */
  board: string;
}

interface Counted {
  game: string;
  version: number;
  day: string;
  score: number;
}

/** Adds an entry to both of its boards, or with `-1` takes it off them. */
export async function tally(trx: Database, entry: Counted, entries: 1 | -1): Promise<void> {
  const { game, version, day, score } = entry;
  await trx
    .insertInto('tallies')
    .values([ALL_TIME, day].map((board) => ({ game, version, board, score, entries })))
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'version', 'board', 'score'])
        .doUpdateSet({ entries: sql`tallies.entries + excluded.entries` }),
    )
    .execute();
}

/** The rank of the row of `scores` that the query is on. */
export function rankOn(board: string | Expression<string>) {
  return sql<number>`(
    select 1 + coalesce(sum(entries), 0) from tallies
    where tallies.game = scores.game and tallies.version = scores.version
      and tallies.board = ${board} and tallies.score > scores.score
  )`;
}

/** Where the entry made with this ticket stands now, if there is one. */
export function findStanding(db: Database, ticket: string): Promise<Standing | undefined> {
  return db
    .selectFrom('scores')
    .select(['id', 'score', rankOn(ALL_TIME).as('rank')])
    .select(['day', rankOn(sql.ref('scores.day')).as('dayRank')])
    .where('ticket', '=', ticket)
    .executeTakeFirst();
}

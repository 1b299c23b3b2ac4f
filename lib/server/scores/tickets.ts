import { randomInt, randomUUID } from 'node:crypto';
import { dayOf, TICKET_LIFE_MS, type RankedGame, type Ticket } from '@/lib/scores/contract';
import type { Database } from '../database';

export async function issueTicket(
  db: Database,
  game: string,
  { ranking }: RankedGame,
): Promise<Ticket> {
  const now = Date.now();
  const seed = ranking.sharedSeed?.(now) ?? randomInt(2 ** 31);
  const issued = { ticket: randomUUID(), seed, version: ranking.version };
  await db
    .deleteFrom('tickets')
    .where('issued_at', '<', now - TICKET_LIFE_MS)
    .execute();
  await db
    .insertInto('tickets')
    .values({ ...issued, game, issued_at: now })
    .execute();
  return { ...issued, day: dayOf(now) };
}

/** The ticket, unless it is used or too old. */
export function findTicket(db: Database, ticket: string, now: number) {
  return db
    .selectFrom('tickets')
    .selectAll()
    .where('ticket', '=', ticket)
    .where('issued_at', '>=', now - TICKET_LIFE_MS)
    .executeTakeFirst();
}

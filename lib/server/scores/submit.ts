import { dayOf, type RankedGames, type Standing } from '@/lib/scores/contract';
import type { Database } from '../database';
import { Refusal } from '../http';
import type { Submission } from './schemas';
import { findStanding, tally } from './tallies';
import { findTicket } from './tickets';
import { verify } from './verify';

/** Verifies a run, then enters it and spends its ticket in one transaction. */
export async function submit(
  db: Database,
  games: RankedGames,
  submission: Submission,
): Promise<Standing> {
  const now = Date.now();
  const found = await findTicket(db, submission.ticket, now);
  let isNew = false;

  if (found) {
    const { issued_at, ...ticket } = found;
    const entry = {
      ...ticket,
      ...verify(games.get(ticket.game), found, submission, now),
      name: submission.name,
      day: dayOf(issued_at),
      created_at: now,
    };
    // Unique columns settle a race, for the ticket and for copies alike.
    isNew = await db.transaction().execute(async (trx) => {
      const insert = trx.insertInto('scores').values(entry);
      const inserted = insert.onConflict((conflict) => conflict.doNothing()).returning('id');
      if (!(await inserted.executeTakeFirst())) return false;
      await trx.deleteFrom('tickets').where('ticket', '=', ticket.ticket).execute();
      await tally(trx, entry, 1);
      return true;
    });
  }

  const standing = await findStanding(db, submission.ticket);
  if (standing && isNew) return standing;
  if (standing) throw new Refusal(409, 'ticket-used', 'This ticket has already been used.');
  if (found) throw new Refusal(409, 'copy', 'This run is a copy of another entry.');
  throw new Refusal(404, 'ticket-unknown', 'This ticket was never issued, or has expired.');
}

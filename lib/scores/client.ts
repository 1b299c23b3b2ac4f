import { ask, RequestFailure } from '../community/request';
import type { Board, Period, Replayable, Standing, Ticket, TimedInput } from './contract';

export const askForTicket = (game: string) =>
  ask<Ticket>('runs', { method: 'POST', body: { game } });

export const fetchEntry = (id: number) => ask<Replayable>(`scores/${id}`);

export const fetchBoard = (game: string, period: Period, cursor: string) =>
  ask<Board>(`scores?${new URLSearchParams({ game, period, cursor })}`);

export async function postScore(body: {
  ticket: string;
  name: string;
  inputs: TimedInput[];
  ticks: number;
}): Promise<Standing> {
  try {
    return await ask('scores', { method: 'POST', body });
  } catch (failure) {
    if (!(failure instanceof RequestFailure) || failure.code !== 'ticket-used') throw failure;
    // An earlier try got through, and only its answer was lost.
    return ask(`runs/${body.ticket}`);
  }
}

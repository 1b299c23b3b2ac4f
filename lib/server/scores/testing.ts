// What the tests of tickets and scores share.

import { vi } from 'vitest';
import type { RankedGame, Standing, Ticket } from '@/lib/scores/contract';
import { request } from '../testing/requests';
import { scoreRoutes } from './routes';

export function setClock(time: string): void {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(time) });
}

/** The API of a site that has these games. */
export function scoreApi(games: Record<string, RankedGame>) {
  const routes = scoreRoutes(new Map(Object.entries(games)));
  const api = {
    ask: (body: unknown, headers = {}) =>
      routes.postRun(request('POST', '/api/runs', body, headers)),
    post: (body: object, headers = {}) =>
      routes.postScore(request('POST', '/api/scores', { name: 'Test', ...body }, headers)),
    list: (query: string) => routes.getBoard(request('GET', `/api/scores?${query}`)),
    entry: (id: unknown) =>
      routes.getEntry(request('GET', '/'), { params: Promise.resolve({ id: String(id) }) }),
    standing: (ticket: string) =>
      routes.getStanding(request('GET', '/'), { params: Promise.resolve({ ticket }) }),
    board: async (query: string) => (await api.list(query)).json(),
    ticket: async (game: string): Promise<Ticket> => (await api.ask({ game })).json(),

    /** Takes a ticket, lets `seconds` pass, and posts the run made for its seed. */
    async play(game: string, run: (seed: number) => object, seconds = 120): Promise<Response> {
      const { ticket, seed } = await api.ticket(game);
      vi.advanceTimersByTime(seconds * 1000);
      return api.post({ ticket, ...run(seed) });
    },
    rank: async (game: string, run: (seed: number) => object): Promise<Standing> =>
      (await api.play(game, run)).json(),
  };
  return api;
}

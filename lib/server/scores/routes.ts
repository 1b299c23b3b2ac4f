import { dayOf, type RankedGame, type RankedGames } from '@/lib/scores/contract';
import { database } from '../database';
import {
  admit,
  forAClass,
  json,
  readJson,
  readQuery,
  Refusal,
  route,
  rowId,
  validate,
} from '../http';
import { readBoard, readEntry } from './boards';
import { boardQuery, MAX_SUBMISSION_BYTES, submission, ticket, ticketRequest } from './schemas';
import { submit } from './submit';
import { ALL_TIME, findStanding } from './tallies';
import { issueTicket } from './tickets';

/** Each restart takes a ticket. This lets 35 pupils restart every three seconds, then every ten. */
const TICKETS = { name: 'ticket', perMinute: 700, perHour: 12_600 };
/** Each of 35 pupils can post a run a minute for the whole hour. */
const SCORES = { ...forAClass('score'), perHour: 2400 };

export function scoreRoutes(games: RankedGames) {
  function gameNamed(name: string): RankedGame {
    const game = games.get(name);
    if (game) return game;
    const known = [...games.keys()].join(', ');
    throw new Refusal(404, 'unknown-game', `game: must be a ranked game (${known})`);
  }

  const postRun = route(async (request) => {
    const { game: name } = await readJson(request, ticketRequest);
    const game = gameNamed(name);
    const db = await database();
    await admit(db, request, TICKETS);
    return json(await issueTicket(db, name, game), 201);
  });

  const postScore = route(async (request) => {
    const db = await database();
    await admit(db, request, SCORES);
    const sent = await readJson(request, submission, MAX_SUBMISSION_BYTES);
    return json(await submit(db, games, sent), 201);
  });

  const getStanding = route(async (_, { params }: { params: Promise<{ ticket: string }> }) => {
    const standing = await findStanding(await database(), validate(ticket, (await params).ticket));
    if (!standing) throw new Refusal(404, 'not-found', 'No entry was made with this ticket.');
    return json(standing);
  });

  const getBoard = route(async (request) => {
    const { game, period, cursor, ...query } = readQuery(request, boardQuery);
    const { ranking } = gameNamed(game);
    const version = query.version ?? ranking.version;
    const board = period === 'today' ? dayOf(Date.now()) : ALL_TIME;
    const page = await readBoard(await database(), { game, version, board }, cursor);
    return json({ ...page, version });
  });

  const getEntry = route(async (_, { params }: { params: Promise<{ id: string }> }) => {
    const id = validate(rowId, (await params).id);
    const entry = await readEntry(await database(), id);
    if (!entry) throw new Refusal(404, 'not-found', 'There is no such entry.');
    return json(entry);
  });

  return { postRun, postScore, getStanding, getBoard, getEntry };
}

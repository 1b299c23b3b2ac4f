// The score routes are called in this process, so that HTTP's own cost hides none of the database's.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { rankedGames } from '@/generated/ranked-games';
import { playRun } from '@/lib/scores/bot';
import { dayOf, type RankedGame } from '@/lib/scores/contract';
import { judge } from '@/lib/scores/judge';
import { closeDatabase, database } from '@/lib/server/database';
import { scoreRoutes } from '@/lib/server/scores/routes';
import { submission } from '@/lib/server/scores/schemas';
import { verify } from '@/lib/server/scores/verify';
import { postgresPrograms, ThrowawayPostgres } from '@/lib/server/testing/postgres';
import { request } from '@/lib/server/testing/requests';
import { median, type Row, type Suite } from '../support/rows';

const TEN_MINUTES_MS = 600_000;
const snake = rankedGames.get('snake')!;
const { version } = snake.ranking;
const routes = scoreRoutes(rankedGames);

async function medianMs(times: number, work: (index: number) => unknown): Promise<number> {
  const lengths: number[] = [];
  for (let index = 0; index < times; index++) {
    const start = performance.now();
    await work(index);
    lengths.push(performance.now() - start);
  }
  return median(lengths);
}

/** From the body's text to the row to store, for the autopilot's whole game. */
async function verification(name: string, game: RankedGame): Promise<Row> {
  const run = playRun(game, 1);
  const body = JSON.stringify({ ticket: 'a', name: 'A', inputs: run.inputs });
  const ticket = { ticket: 'a', game: name, version: game.ranking.version, seed: 1, issued_at: 0 };
  const ms = await medianMs(15, () =>
    verify(game, ticket, submission.parse(JSON.parse(body)), Date.now()),
  );
  const { durationMs } = judge(game, run);
  const length = `${Math.round(durationMs / 1000)} s of play`;
  const target = durationMs >= TEN_MINUTES_MS ? { atMost: 50 } : undefined;
  return { measure: `verifying ${name}, ${length}`, value: ms, unit: 'ms', target };
}

/** Fills the boards up to `count` entries, over every score that Snake has. */
async function fill(from: number, count: number): Promise<void> {
  const db = await database();
  await sql`
    with recursive numbers (n) as (
      select ${sql.lit(from + 1)} union all select n + 1 from numbers where n < ${count}
    )
    insert into scores
      (ticket, game, version, day, name, score, duration_ms, created_at, seed, ticks, inputs)
    select 'old-' || n, 'snake', ${sql.lit(version)}, ${dayOf(Date.now())}, 'Entry ' || n,
      1 + n * 37 % 322, 30000, 0, n, 250, ${'4U4L4D4R'.repeat(12)}
    from numbers`.execute(db);
  await db.deleteFrom('tallies').execute();
  await sql`insert into tallies
    select game, version, day, score, count(*) from scores group by game, version, day, score
    union all
    select game, version, 'all', score, count(*) from scores group by game, version, score`.execute(
    db,
  );
}

/** Requests a second, one at a time. Each write is the worst score, so every entry ranks above it. */
async function rates(size: number): Promise<Record<string, number>> {
  const rate = async (times: number, send: (index: number) => Promise<Response>) =>
    1000 /
    (await medianMs(times, async (index) => {
      const answer = await send(index);
      if (!answer.ok) throw new Error(await answer.text());
    }));
  const read = (query: string) =>
    rate(600, () => routes.getBoard(request('GET', `/?game=snake${query}`)));
  const from = (index: number) => ({ 'x-boucle-peer': `192.0.2.${index}` });

  const db = await database();
  const tickets = Array.from({ length: 100 }, (_, index) => `${size}-${index}`);
  const issued = { game: 'snake', version, seed: 1, issued_at: Date.now() - 5000 };
  await db
    .insertInto('tickets')
    .values(tickets.map((ticket) => ({ ticket, ...issued })))
    .execute();

  // These rounds only warm the code up.
  for (let round = 0; round < 5; round++) await read('');
  return {
    'all-time reads': await read(''),
    'today’s reads': await read('&period=today'),
    tickets: await rate(100, (n) =>
      routes.postRun(request('POST', '/', { game: 'snake' }, from(n))),
    ),
    'scores posted and ranked': await rate(tickets.length, (n) =>
      routes.postScore(
        request('POST', '/', { ticket: tickets[n], name: 'A', inputs: [] }, from(n)),
      ),
    ),
  };
}

async function growth(kind: string, DATABASE_URL: string): Promise<Row[]> {
  const { env } = process;
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'boucle-'));
  process.env = { ...env, DATABASE_URL, DATA_DIR };
  try {
    await fill(0, 100);
    const few = await rates(100);
    await fill(100, 100_000);
    // A real table grows slowly, and leaves PostgreSQL no such backlog to work through.
    if (DATABASE_URL) {
      for (const chore of ['vacuum analyze', 'checkpoint']) {
        await sql.raw(chore).execute(await database());
      }
    }
    return Object.entries(await rates(100_000)).map(([measure, value]) => ({
      measure: `${kind}, 100,000 stored: ${measure}`,
      value,
      unit: 'a second',
      baseline: { name: '100 stored', value: few[measure] },
      target: { atLeast: 0.8 * few[measure] },
    }));
  } finally {
    await closeDatabase();
    process.env = env;
    rmSync(DATA_DIR, { recursive: true });
  }
}

const scores: Suite = async () => {
  const rows: Row[] = [];
  for (const [name, game] of rankedGames) rows.push(await verification(name, game));
  rows.push(...(await growth('SQLite', '')));

  const programs = postgresPrograms();
  if (!programs) return rows;
  const server = new ThrowawayPostgres(programs);
  try {
    await server.start();
    return [...rows, ...(await growth('PostgreSQL', await server.createDatabase()))];
  } finally {
    await server.remove();
  }
};

export default scores;

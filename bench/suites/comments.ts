// Reads and writes over HTTP, on two sites that differ only in how many comments they hold.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { nthAddress, post, startInstance } from '@/e2e/support/instance';
import { openDatabase } from '@/lib/server/database';
import type { Place } from '@/lib/server/database/connect';
import { postgresPrograms, ThrowawayPostgres } from '@/lib/server/testing/postgres';
import { median, type Row, type Suite } from '../support/rows';

const SIZES = [100, 100_000];
const ROUNDS = 5;
const CLIENTS = 8;
const BODY = 'I changed `tickMs` to 80, and the snake now turns before I can see why. '.repeat(2);

/** All under one lesson. Every fifth is a reply to the one before it. */
async function fill(place: Place, size: number): Promise<void> {
  const db = await openDatabase(place);
  await sql`
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${size})
    insert into comments (lesson, parent_id, name, body, key_hash, created_at)
    select 'snake', case when n % 5 = 0 then n - 1 end, 'Reader ' || n, ${BODY}, 'key ' || n, 0
    from numbers`.execute(db);
  // PostgreSQL would do this by itself within a minute.
  if (place.DATABASE_URL) await sql`analyze`.execute(db);
  await db.destroy();
}

async function perSecond(count: number, send: () => Promise<Response>): Promise<number> {
  const start = performance.now();
  let left = count;
  const client = async () => {
    while (left-- > 0) {
      const answer = await send();
      const text = await answer.text();
      if (!answer.ok) throw new Error(text);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (1000 * count) / (performance.now() - start);
}

let writers = 0;
const read = (url: string, cursor = '') => fetch(`${url}?lesson=snake&cursor=${cursor}`);
const write = (url: string) =>
  post(url, { lesson: 'snake', name: 'Reader', body: BODY }, nthAddress(writers++));

// Writes come last, since they make the smaller site grow.
const LOADS: [measure: string, rate: (url: string, size: number) => Promise<number>][] = [
  ['reads of the first page', (url) => perSecond(300, () => read(url))],
  ['reads of a middle page', (url, size) => perSecond(300, () => read(url, `${size / 2}`))],
  ['writes', (url) => perSecond(100, () => write(url))],
];

async function compare(database: string, newPlace: () => Promise<Place>): Promise<Row[]> {
  const places = [await newPlace(), await newPlace()];
  for (const [index, place] of places.entries()) await fill(place, SIZES[index]);
  const sites = await Promise.all(
    places.map((place) => startInstance({ ...place, TRUST_PROXY: '1' })),
  );

  const rows: Row[] = [];
  try {
    for (const [measure, rate] of LOADS) {
      // The two take turns, so that drift falls on both. The first round only warms them.
      const rates: number[][] = [[], []];
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [index, { url }] of sites.entries()) {
          rates[index].push(await rate(`${url}/api/comments`, SIZES[index]));
        }
      }
      const [few, many] = rates.map((all) => median(all.slice(1)));
      rows.push({
        measure: `${measure}, 100,000 stored, ${database}`,
        value: many,
        unit: 'a second',
        baseline: { name: 'with 100:', value: few },
        target: measure === 'writes' ? undefined : { atLeast: 0.8 * few },
      });
    }
  } finally {
    await Promise.all(sites.map((site) => site.kill()));
  }
  return rows;
}

const comments: Suite = async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'boucle-bench-'));
  const programs = postgresPrograms();
  const server = programs ? new ThrowawayPostgres(programs) : undefined;
  try {
    const rows = await compare('SQLite', async () => ({ DATA_DIR: mkdtempSync(`${scratch}/`) }));
    if (!server) return rows;
    await server.start();
    const newDatabase = async () => ({ DATABASE_URL: await server.createDatabase() });
    return [...rows, ...(await compare('PostgreSQL', newDatabase))];
  } finally {
    await server?.remove();
    rmSync(scratch, { recursive: true });
  }
};

export default comments;

import fc from 'fast-check';
import { CompiledQuery, sql } from 'kysely';
import { beforeEach, expect, test, vi } from 'vitest';
import snake from '@/games/snake';
import { database } from '../database';
import { onBothDatabases } from '../testing/databases';
import { outcome } from '../testing/requests';
import { readBoard } from './boards';
import { listScores, setScoreHidden } from './moderation';
import { findStanding } from './tallies';
import { scoreApi, setClock } from './testing';

// Turning up at tick n ends in column 8 + n. Here that scores n thirds, which no float holds exactly.
const score = ({ body }) => (body[0].x - 8) / 3;
const api = scoreApi({ toy: { ...snake, ranking: { ...snake.ranking, version: 1, score } } });
const enter = (thirds) => api.rank('toy', () => ({ inputs: [{ tick: thirds, button: 'up' }] }));

async function wholeBoard(period) {
  const rows = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await api.board(`game=toy&period=${period}&cursor=${cursor}`);
    rows.push(...page.scores);
    cursor = page.next;
  }
  return rows.map(({ id, score, rank }) => ({ id, score, rank }));
}

/** The slow way: sort, and count. */
function expectedBoard(entries) {
  return entries
    .toSorted((a, b) => b.score - a.score || a.id - b.id)
    .map(({ id, score }) => ({
      id,
      score,
      rank: 1 + entries.filter((other) => other.score > score).length,
    }));
}

onBothDatabases('boards', (kind) => {
  beforeEach(() => setClock('2027-01-02T12:00:00Z'));

  test('page through ranks that match a plain count, as entries are hidden and restored', async () => {
    const db = await database();
    const entries = [];
    for (const [index, thirds] of fc.sample(fc.nat(9), { seed: 1, numRuns: 36 }).entries()) {
      if (index === 12) vi.advanceTimersByTime(24 * 3_600_000);
      const entry = await enter(thirds);
      entries.push(entry);
      const better = entries.filter(({ score }) => score > thirds / 3);
      expect(entry).toMatchObject({
        score: thirds / 3,
        rank: better.length + 1,
        dayRank: better.filter(({ day }) => day === entry.day).length + 1,
      });
    }

    const hidden = new Set();
    const moves = fc.tuple(fc.constantFrom(...entries.slice(8, 16)), fc.boolean());
    for (const [entry, hide] of fc.sample(moves, { seed: 2, numRuns: 20 })) {
      expect(await setScoreHidden(db, entry.id, hide)).toBe(true);
      hidden[hide ? 'add' : 'delete'](entry);
      const shown = entries.filter((entry) => !hidden.has(entry));
      expect(await wholeBoard('all')).toEqual(expectedBoard(shown));
      const today = shown.filter(({ day }) => day === '2027-01-03');
      expect(await wholeBoard('today')).toEqual(expectedBoard(today));
      expect(await outcome(api.entry(entry.id))).toBe(hide ? '404 not-found' : '200');
    }
    expect((await listScores(db, { hidden: true })).scores).toHaveLength(hidden.size);
    const older = await listScores(db, { cursor: entries[2].id });
    expect(older.scores.map(({ id }) => id)).toEqual([entries[1].id, entries[0].id]);
    expect(await setScoreHidden(db, 999, true)).toBe(false);
  });

  test('refuse a query that makes no sense', async () => {
    for (const query of [
      'period=week',
      'cursor=x',
      'cursor=1e999_1',
      'version=0',
      'version=1e12',
    ]) {
      expect(await outcome(api.list(`game=toy&${query}`))).toBe('400 invalid-request');
    }
    expect(await outcome(api.list(''))).toBe('400 invalid-request');
    expect(await outcome(api.list('game=other'))).toBe('404 unknown-game');
    expect(await outcome(api.entry('1.5'))).toBe('400 invalid-request');
    expect(await outcome(api.entry(999_999_999_999))).toBe('404 not-found');
  });

  test('are read from an index, with no scan or sort of the entries', async () => {
    const db = await database();
    await sql`
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 5000)
      insert into scores (ticket, game, version, day, name, score, duration_ms, created_at, seed, ticks, inputs)
      select 't' || n, 'toy', 1, 'day' || (n % 10), 'A', n % 300, 1, 1, 1, 1, '' from numbers`.execute(
      db,
    );
    await sql`analyze`.execute(db);

    const queries = [];
    const watched = db.withPlugin({
      transformQuery: ({ node, queryId }) => {
        queries.push(db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: async ({ result }) => result,
    });
    for (const board of ['all', 'day3']) {
      for (const after of [undefined, { score: 150, id: 1 }]) {
        await readBoard(watched, { game: 'toy', version: 1, board }, after);
      }
    }
    await findStanding(watched, 't7');

    expect(queries).toHaveLength(5);
    for (const query of queries) {
      const explain = kind === 'SQLite' ? 'explain query plan' : 'explain';
      const { rows } = await db.executeQuery(
        CompiledQuery.raw(`${explain} ${query.sql}`, query.parameters),
      );
      expect(JSON.stringify(rows)).toMatch(/SEARCH scores USING|Index Scan using scores_/);
      expect(JSON.stringify(rows)).not.toMatch(/SCAN scores|TEMP B-TREE|Seq Scan on scores|Sort/);
    }
  });
});

import { sql } from 'kysely';
import { beforeEach, expect, test, vi } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { playRun } from '@/lib/scores/bot';
import { MAX_INPUTS, TICKET_LIFE_MS } from '@/lib/scores/contract';
import { judge } from '@/lib/scores/judge';
import { closeDatabase, database, openDatabase } from '../database';
import { onBothDatabases } from '../testing/databases';
import { outcome } from '../testing/requests';
import { submit } from './submit';
import { scoreApi, setClock } from './testing';

const api = scoreApi({ snake, lander });
const idle = () => ({ inputs: [] });
const landing = (seed) => ({ inputs: playRun(lander, seed).inputs });
const count = async (table) =>
  (await (await database()).selectFrom(table).selectAll().execute()).length;

onBothDatabases('scores', () => {
  beforeEach(() => setClock('2027-01-02T12:00:00Z'));

  test('are worked out from the inputs, and can be replayed from what is stored', async () => {
    const { ticket, seed } = await api.ticket('lander');
    expect(seed).toBe(20_820);
    const run = playRun(lander, seed);
    vi.advanceTimersByTime(60_000);
    const answer = await api.post({ ticket, name: '  Zoe\u0308 ', inputs: run.inputs });
    const { id, ...standing } = await answer.json();
    const { score } = judge(lander, run);
    expect([answer.status, standing]).toEqual([
      201,
      { score, rank: 1, day: '2027-01-02', dayRank: 1 },
    ]);
    const entry = await (await api.entry(id)).json();
    expect(entry).toMatchObject({
      ...run,
      score,
      name: 'Zoë',
      game: 'lander',
      version: lander.ranking.version,
    });
    expect(JSON.stringify(entry)).not.toContain(ticket);
  });

  test('are refused by cause, and the ticket stays good', async () => {
    const { ticket } = await api.ticket('snake');
    const post = (body) => outcome(api.post({ ticket, inputs: [], ...body }));
    const up = { tick: 0, button: 'up' };
    const turns = ['down', 'left', 'up', 'right'];
    const circling = Array.from({ length: 13_000 }, (_, n) => ({
      tick: 2 * n,
      button: turns[n % 4],
    }));

    vi.advanceTimersByTime(1200);
    expect(await post({})).toBe('422 too-soon');
    vi.advanceTimersByTime(2 * 3_600_000);
    expect(await post({ ticks: 9 })).toBe('422 unfinished');
    expect(await post({ score: 999 })).toBe('422 wrong-score');
    expect(await post({ inputs: circling })).toBe('422 too-long');
    expect(await post({ inputs: Array(MAX_INPUTS + 1).fill(0) })).toBe('400 too-long');
    expect(await post({ inputs: Array(60_000).fill(up) })).toBe('413 too-large');
    expect(await post({ name: ' ' })).toBe('400 name-empty');
    expect(await post({ ticket: 'invented' })).toBe('404 ticket-unknown');
    for (const inputs of [
      null,
      'up',
      [null],
      [{ ...up, tick: -1 }],
      [{ ...up, tick: 0.5 }],
      [{ ...up, button: 'fire' }],
      [{ ...up, tick: 2 }, up],
      [{ tick: 0, setting: 'gravity', value: 0 }],
    ]) {
      expect(await post({ inputs })).toBe('400 invalid-request');
    }
    expect(await post({ ticket: 'a\0' })).toBe('400 invalid-request');
    expect(await count('scores')).toBe(0);
    expect(
      await post({
        inputs: Array(MAX_INPUTS).fill({ tick: 99_999, button: 'right', down: false }),
      }),
    ).toBe('201');
    expect(await outcome(api.play('lander', idle))).toBe('422 not-ranked');
  });

  test('are for ranked games, from this origin', async () => {
    for (const game of ['tornado', 'constructor', '']) {
      expect(await outcome(api.ask({ game }))).toBe('404 unknown-game');
    }
    expect(await outcome(api.ask({}))).toBe('400 invalid-request');
    expect(await outcome(api.ask({ game: ' Snake ' }))).toBe('201');
    const elsewhere = { origin: 'https://elsewhere.test' };
    expect(await outcome(api.ask({ game: 'snake' }, elsewhere))).toBe('403 cross-origin');
    expect(await outcome(api.post({}, elsewhere))).toBe('403 cross-origin');
  });

  test('use a ticket once, and tell a retry what the first try made', async () => {
    const { ticket } = await api.ticket('snake');
    vi.advanceTimersByTime(5000);
    expect(await outcome(api.standing(ticket))).toBe('404 not-found');
    const first = await (await api.post({ ticket, inputs: [] })).json();
    for (const inputs of [[], [{ tick: 4, button: 'up' }]]) {
      expect(await outcome(api.post({ ticket, inputs }))).toBe('409 ticket-used');
    }
    expect(await (await api.standing(ticket)).json()).toEqual(first);
    expect([await count('scores'), await count('tickets')]).toEqual([1, 0]);
  });

  test('make one entry when a ticket or a copy races with itself', async (context) => {
    // SQLite waits for a lock without yielding, so two of its handles cannot race in one process.
    const other = process.env.DATABASE_URL ? await openDatabase(process.env) : await database();
    context.onTestFinished(() => other.destroy());
    const instances = [await database(), other];
    const games = new Map(Object.entries({ snake, lander }));
    const race = (tickets, inputs) =>
      Promise.allSettled(
        tickets.map(({ ticket }, n) =>
          submit(instances[n % 2], games, { ticket, name: 'A', inputs }),
        ),
      );
    const one = await api.ticket('snake');
    const many = await Promise.all(Array.from({ length: 8 }, () => api.ticket('lander')));
    vi.advanceTimersByTime(60_000);

    const same = await race(Array(8).fill(one), []);
    expect(same.filter(({ reason }) => reason?.code === 'ticket-used')).toHaveLength(7);
    const copies = await race(many, landing(many[0].seed).inputs);
    expect(copies.filter(({ reason }) => reason?.code === 'copy')).toHaveLength(7);
    const tallies = await other.selectFrom('tallies').select('entries').execute();
    expect(tallies.map(({ entries }) => entries)).toEqual([1, 1, 1, 1]);
  });

  test('keep the ticket and no entry when the write fails half way', async () => {
    const { ticket } = await api.ticket('snake');
    vi.advanceTimersByTime(5000);
    const db = await database();
    await sql`alter table tallies rename to mislaid`.execute(db);
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    expect(await outcome(api.post({ ticket, inputs: [] }))).toBe('500 server-error');
    await sql`alter table mislaid rename to tallies`.execute(db);
    expect(await outcome(api.post({ ticket, inputs: [] }))).toBe('201');
    await closeDatabase();
    expect(await count('scores')).toBe(1);
  });

  test('refuse a copy, padded or not', async () => {
    expect(await outcome(api.play('lander', landing))).toBe('201');
    expect(await outcome(api.play('lander', landing))).toBe('409 copy');
    const padding = ['left', 'right'].map((button) => ({ tick: 0, button }));
    const letGo = padding.map((input) => ({ ...input, down: false }));
    const padded = (seed) => ({ inputs: [...padding, ...letGo, ...landing(seed).inputs] });
    expect(await outcome(api.play('lander', padded))).toBe('409 copy');
  });

  test('go to the day of their ticket, across midnight', async () => {
    setClock('2027-01-02T23:59:50Z');
    expect(await api.rank('lander', landing)).toMatchObject({ day: '2027-01-02', dayRank: 1 });
    expect((await api.board('game=lander&period=today')).scores).toEqual([]);
    expect((await api.board('game=lander')).scores).toHaveLength(1);
    expect(await api.ticket('lander')).toMatchObject({ seed: 20_821, day: '2027-01-03' });
  });

  test('have tickets that last a day, and are then swept', async () => {
    const [kept, lost] = [await api.ticket('snake'), await api.ticket('snake')];
    expect(kept.seed).not.toBe(lost.seed);
    vi.advanceTimersByTime(TICKET_LIFE_MS);
    expect(await outcome(api.post({ ticket: kept.ticket, inputs: [] }))).toBe('201');
    vi.advanceTimersByTime(1);
    expect(await outcome(api.post({ ticket: lost.ticket, inputs: [] }))).toBe('404 ticket-unknown');
    await api.ticket('snake');
    expect(await count('tickets')).toBe(1);
  });

  test('start new boards under new rules, and keep the old ones', async () => {
    const { version } = snake.ranking;
    const { id } = await api.rank('snake', idle);
    const { ticket } = await api.ticket('snake');
    const later = scoreApi({
      snake: { ...snake, ranking: { ...snake.ranking, version: version + 1 } },
    });
    expect(await outcome(later.post({ ticket, inputs: [] }))).toBe('409 rules-changed');
    expect((await later.board('game=snake')).scores).toEqual([]);
    expect((await later.board(`game=snake&version=${version}`)).scores).toMatchObject([{ id }]);
    expect(await (await later.entry(id)).json()).toMatchObject({ version });
  });

  test('admit a class of 35 with the same short run, and stop a flood', async () => {
    const times = (length, act) => Promise.all(Array.from({ length }, (_, n) => act(n)));
    const tickets = await times(35, () => api.ticket('snake'));
    vi.advanceTimersByTime(5000);
    const inputs = [{ tick: 4, button: 'up' }];
    const posts = await times(35, (n) => outcome(api.post({ ticket: tickets[n].ticket, inputs })));
    expect(posts).toEqual(Array(35).fill('201'));

    const limited = async (length, act) =>
      (await times(length, () => outcome(act()))).filter((is) => is === '429 rate-limited').length;
    expect(await limited(100, () => api.post({}))).toBe(35 + 100 - 120);
    expect(await limited(700, () => api.ask({ game: 'snake' }))).toBe(35);
  });
});

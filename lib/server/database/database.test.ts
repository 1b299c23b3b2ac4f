import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GET as health } from '@/app/api/health/route';
import { closeDatabase, database } from '.';
import { restore } from '../backup';
import { api, read } from '../comments/testing';
import { readBoard } from '../scores/boards';
import { emptyPlace, onBothDatabases, postgres } from '../testing/databases';
import { outcome, request } from '../testing/requests';
import { connect } from './connect';
import { MIGRATIONS } from './migrations';

const fixture = (name) => join(import.meta.dirname, 'released', name);
const check = () => outcome(health(request('GET', '/api/health')));

/** Every table, column, constraint and index, in the database's own words. */
async function describeSchema(db, kind) {
  const query =
    kind === 'SQLite'
      ? sql`select sql as text from sqlite_master where sql is not null`
      : sql`select concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) as text
            from information_schema.columns where table_schema = 'public'
          union all select indexdef from pg_indexes where schemaname = 'public'
          union all select conname || pg_get_constraintdef(oid) from pg_constraint
            where connamespace = 'public'::regnamespace`;
  const { rows } = await query.execute(db);
  return rows.map(({ text }) => text.replace(/\s+/g, ' ')).sort();
}

async function expectReleasedRows() {
  const { comments } = await read(api.list());
  expect(comments).toMatchObject([{ id: 1, name: 'Zoë', replies: [{ id: 2, body: 'A reply' }] }]);
  expect(await outcome(api.edit(1, 'the-key-of-the-first-comment', { body: 'Mine' }))).toBe('200');
  expect((await read(api.post())).id).toBe(3);
  const board = await readBoard(await database(), { game: 'snake', version: 1, board: 'all' });
  expect(board.scores).toMatchObject([{ rank: 1, name: 'Zoë', score: 0 }]);
}

onBothDatabases('the database', (kind) => {
  test('of the first release opens, and ends with the schema of a new one', async () => {
    const old = connect(process.env);
    const statements = readFileSync(fixture(`1.${kind.toLowerCase()}.sql`), 'utf8').split(';\n');
    for (const statement of statements.filter(Boolean)) await sql.raw(statement).execute(old);
    await old.destroy();
    await expectReleasedRows();
    const upgraded = await describeSchema(await database(), kind);

    await closeDatabase();
    for (const [name, value] of Object.entries(await emptyPlace(kind))) vi.stubEnv(name, value);
    expect(upgraded).toEqual(await describeSchema(await database(), kind));
  });

  test('takes a backup of the first release, and migrates its rows', async () => {
    onTestFinished(() => void delete MIGRATIONS['999-later']);
    MIGRATIONS['999-later'] = async ({ db }) => {
      await sql`alter table reports rename column reason to motive`.execute(db);
    };
    await restore(process.env, fixture('1.backup.jsonl'));
    await expectReleasedRows();
    const { rows } = await sql`select motive from reports`.execute(await database());
    expect(rows).toEqual([{ motive: 'spam' }]);
  });

  test('is left as it was by a migration that fails', async () => {
    const before = await describeSchema(await database(), kind);
    await closeDatabase();
    onTestFinished(() => void delete MIGRATIONS['999-faulty']);
    MIGRATIONS['999-faulty'] = async ({ db }) => {
      await sql`drop table reports`.execute(db);
      throw new Error('Halfway');
    };
    await expect(database()).rejects.toThrow('Halfway');
    delete MIGRATIONS['999-faulty'];
    expect(await describeSchema(await database(), kind)).toEqual(before);
  });

  test('waits for the disk before it acknowledges', async () => {
    const [query, setting] =
      kind === 'SQLite'
        ? [sql`pragma synchronous`, { synchronous: 2 }]
        : [sql`show synchronous_commit`, { synchronous_commit: 'on' }];
    expect((await query.execute(await database())).rows).toEqual([setting]);
  });

  if (kind === 'SQLite') {
    test('commits what it acknowledges after another process has kept it locked', async () => {
      const { id, key } = await read(api.post());
      await sql`pragma busy_timeout = 0`.execute(await database());
      const other = connect(process.env);
      await other.transaction().execute(async () => {
        expect(await outcome(api.post())).toBe('503 database-unavailable');
        expect(await outcome(api.remove(id, key))).toBe('503 database-unavailable');
        await expect((await database()).transaction().execute(async () => {})).rejects.toThrow(
          'locked',
        );
        expect(await outcome(api.list())).toBe('200');
      });
      expect(await outcome(api.post())).toBe('201');
      expect(await other.selectFrom('comments').select('id').execute()).toHaveLength(2);
      await other.destroy();
    });
  }

  test('gives 503 if it is down at the start, and is used once it is back', async () => {
    const file = join(process.env.DATA_DIR, 'boucle.db');
    if (kind === 'SQLite') writeFileSync(file, 'Not a database. '.repeat(100));
    else await (await postgres()).stop();
    expect(await check()).toBe('503 database-unavailable');
    expect(await outcome(api.post())).toBe('503 database-unavailable');

    if (kind === 'SQLite') rmSync(file);
    else await postgres();
    expect([await check(), await outcome(api.post())]).toEqual(['200', '201']);
  });

  test('gives 503 if it fails later, and loses nothing', async () => {
    await api.post({ body: 'Before' });
    const readOnly = async (on) => sql.raw(`pragma query_only = ${on}`).execute(await database());
    if (kind === 'SQLite') await readOnly(true);
    else await (await postgres()).stop();
    expect(await outcome(api.post())).toBe('503 database-unavailable');

    if (kind === 'SQLite') await readOnly(false);
    else await postgres();
    await api.post({ body: 'After' });
    expect((await read(api.list())).comments).toMatchObject([
      { body: 'After' },
      { body: 'Before' },
    ]);
  });
});

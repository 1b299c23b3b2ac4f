import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp, moveToPostgres, restore } from '.';
import snake from '@/games/snake';
import { scoreApi, setClock } from '../scores/testing';
import { api, read } from '../comments/testing';
import { closeDatabase, database, openDatabase } from '../database';
import { emptyPlace, hasPostgres, onBothDatabases, temporaryFolder } from '../testing/databases';
import { runDatabaseCommand } from './command';
import { dump } from './dump';

const scores = scoreApi({ snake });
const site = () => ({ DATA_DIR: process.env.DATA_DIR, DATABASE_URL: process.env.DATABASE_URL });
const newFile = () => join(temporaryFolder(), 'backup.jsonl');

async function serveFrom(place) {
  await closeDatabase();
  for (const [name, value] of Object.entries(place)) vi.stubEnv(name, value);
}

/** A score, a ticket, and a thread with a report under more comments than one batch holds. */
async function fill() {
  setClock('2027-01-02T12:00:00Z');
  const first = await read(api.post({ body: 'Été 👩🏽‍🚀\n"quoted" \\ \u0085' }));
  await api.post({ parent: first.id });
  await api.report(first.id);
  await scores.rank('snake', () => ({ inputs: [] }));
  await scores.ticket('snake');
  const row = { lesson: 'tornado', name: 'Ada', body: 'Hi', created_at: Date.now() };
  const rows = Array.from({ length: 1200 }, (_, index) => ({ ...row, key_hash: `${index}` }));
  await (await database()).insertInto('comments').values(rows).execute();
  return { first, page: await read(api.list()), board: await scores.board('game=snake') };
}

async function expectToCarryOn({ first, page, board }) {
  expect(await scores.board('game=snake')).toEqual(board);
  expect(await scores.rank('snake', () => ({ inputs: [] }))).toMatchObject({ id: 2 });
  expect(await read(api.list())).toEqual(page);
  expect(await read(api.edit(first.id, first.key, { body: 'Mine' }))).toMatchObject({
    body: 'Mine',
  });
  expect((await read(api.post())).id).toBe(1203);
  expect((await api.report(first.id)).status).toBe(201);
}

onBothDatabases('a backup', (kind) => {
  for (const target of ['SQLite', 'PostgreSQL']) {
    test.skipIf(target === 'PostgreSQL' && !hasPostgres)(`restores to ${target}`, async () => {
      const before = await fill();
      const [file, again] = [newFile(), newFile()];
      expect(await backUp(site(), file)).toContain('1207 rows');

      await serveFrom(await emptyPlace(target));
      expect(await restore(site(), file)).toContain('1207 rows');
      await backUp(site(), again);
      expect(readFileSync(again, 'utf8')).toBe(readFileSync(file, 'utf8'));
      await expectToCarryOn(before);
    });
  }

  test('is of one instant, while the site goes on writing', async () => {
    await api.post({ body: 'Before' });
    const reader = await openDatabase(site());
    const lines = [];
    for await (const line of dump(reader)) {
      lines.push(line);
      expect((await api.post({ body: 'During' })).status).toBe(201);
    }
    await reader.destroy();
    expect(lines.join()).toContain('Before');
    expect(lines.join()).not.toContain('During');
  });

  test('replaces what is there only when told to, and only if it is whole', async () => {
    const before = await fill();
    const file = newFile();
    await backUp(site(), file);
    await api.post({ body: 'Since' });
    const since = await read(api.list());
    await expect(restore(site(), file)).rejects.toThrow('Add --replace');

    const text = readFileSync(file, 'utf8');
    const faults = [
      [text.slice(0, text.lastIndexOf('{"table"')), 'incomplete'],
      [text.slice(0, -30), 'damaged at line 1208'],
      [text.replace('"format":1', '"format":2'), 'later release'],
      [text.replace('002-comments', '999-future'), 'later release'],
      ['', 'not a backup'],
    ];
    for (const [faulty, cause] of faults) {
      writeFileSync(file, faulty);
      await expect(restore(site(), file, true)).rejects.toThrow(cause);
      expect(await read(api.list())).toEqual(since);
    }

    writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
    await restore(site(), file, true);
    await expectToCarryOn(before);
  });

  test('is not made of nothing, nor over another file', async () => {
    const folder = temporaryFolder();
    vi.spyOn(console, 'log').mockImplementation(() => {});
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(await runDatabaseCommand(['backup', 'a'], site(), folder)).toBe(1);
    expect(errors).toHaveBeenLastCalledWith(expect.stringContaining('no Boucle database'));
    expect([readdirSync(folder), readdirSync(site().DATA_DIR)]).toEqual([[], []]);

    await api.post();
    expect(await runDatabaseCommand(['backup', 'a'], site(), folder)).toBe(0);
    expect(await runDatabaseCommand(['backup', 'a'], site(), folder)).toBe(1);
    expect(errors).toHaveBeenLastCalledWith(expect.stringContaining('already exists'));
    expect(await runDatabaseCommand(['restore', 'a', '--replace'], site(), folder)).toBe(0);
    expect(await runDatabaseCommand(['restore'], site(), folder)).toBe(1);
    vi.restoreAllMocks();
  });

  if (kind !== 'SQLite') return;
  test.runIf(hasPostgres)('is not needed to move to PostgreSQL', async () => {
    const before = await fill();
    await expect(moveToPostgres(site())).rejects.toThrow('Set DATABASE_URL');
    await serveFrom({ DATABASE_URL: (await emptyPlace('PostgreSQL')).DATABASE_URL });
    expect((await read(api.list())).comments).toEqual([]);

    expect(await moveToPostgres(site())).toContain('1207 rows');
    await expectToCarryOn(before);
    expect(existsSync(join(site().DATA_DIR, 'boucle.db'))).toBe(true);
  });
});

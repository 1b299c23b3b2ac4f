import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, onTestFinished, vi } from 'vitest';
import { closeDatabase } from '../database';
import type { Place } from '../database/connect';
import { postgresPrograms, ThrowawayPostgres } from './postgres';

type Kind = 'SQLite' | 'PostgreSQL';

const programs = postgresPrograms();
export const hasPostgres = programs !== undefined;
if (!hasPostgres) {
  if (process.env.REQUIRE_POSTGRES) throw new Error('PostgreSQL is required, and not installed.');
  console.warn('PostgreSQL’s server is not installed, so its tests are skipped.');
}

let server: ThrowawayPostgres | undefined;
afterAll(() => server?.remove(), 60_000);

/** This test file's own server, running. */
export async function postgres(): Promise<ThrowawayPostgres> {
  server ??= new ThrowawayPostgres(programs ?? '', 'off');
  await server.start();
  return server;
}

/** A folder that lasts as long as the present test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'boucle-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function emptyPlace(kind: Kind): Promise<Required<Place>> {
  const DATABASE_URL = kind === 'SQLite' ? '' : await (await postgres()).createDatabase();
  return { DATABASE_URL, DATA_DIR: temporaryFolder() };
}

/**
 * Runs `tests` on SQLite and on PostgreSQL. Each test has an empty database, which is the one
 * that `database()` and the routes use.
 */
export function onBothDatabases(title: string, tests: (kind: Kind) => void): void {
  for (const kind of ['SQLite', 'PostgreSQL'] as const) {
    describe.skipIf(kind === 'PostgreSQL' && !hasPostgres)(`${title}, on ${kind}`, () => {
      beforeEach(async () => {
        const settings = { ADMIN_TOKEN: '', TRUST_PROXY: '', SITE_URL: '' };
        const place = await emptyPlace(kind);
        for (const [name, value] of Object.entries({ ...settings, ...place })) {
          vi.stubEnv(name, value);
        }
      }, 60_000);
      afterEach(async () => {
        vi.useRealTimers();
        vi.unstubAllEnvs();
        await closeDatabase();
      });
      tests(kind);
    });
  }
}

import { sql } from 'kysely';
import { migrate } from '../database/migrate';
import { MIGRATIONS } from '../database/migrations';
import { isPostgres } from '../database/postgres';
import type { Database } from '../database/tables';
import { anyRelease, BATCH, keptTablesIn } from './dump';
import { FORMAT, heading, parseLine, rowOrCount, type Row } from './lines';
import { PASSING_TABLES } from './tables';

function migrationsIn(firstLine = ''): string[] {
  const found = parseLine(heading, firstLine);
  if (!found) throw new Error('This is not a backup made by Boucle.');
  if (found.format > FORMAT || found.migrations.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Error('This backup was made by a later release. Update Boucle first.');
  }
  return found.migrations;
}

async function dropTables(trx: Database, replace: boolean): Promise<void> {
  const kept = (await keptTablesIn(trx)).map((table) => table.name).reverse();
  for (const name of replace ? [] : kept) {
    if (await anyRelease(trx).selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
      throw new Error(`The database already has ${name}. Add --replace to discard all it holds.`);
    }
  }
  for (const name of [...kept, ...PASSING_TABLES]) {
    await trx.schema.dropTable(name).ifExists().execute();
  }
}

async function insertRows(trx: Database, lines: AsyncIterable<string>): Promise<number> {
  let batch = { table: '', rows: [] as Row[] };
  const flush = async () => {
    if (batch.table) await anyRelease(trx).insertInto(batch.table).values(batch.rows).execute();
  };

  let count = 0;
  let promised: number | undefined;
  for await (const text of lines) {
    if (text.trim() === '') continue;
    const line = parseLine(rowOrCount, text);
    if (!line) throw new Error(`The backup is damaged at line ${count + 2}.`);
    if ('rows' in line) {
      promised = line.rows;
      continue;
    }
    if (line.table !== batch.table || batch.rows.length === BATCH) {
      await flush();
      batch = { table: line.table, rows: [] };
    }
    batch.rows.push(line.row);
    count += 1;
  }
  if (promised !== count) throw new Error('The backup is incomplete.');
  await flush();
  return count;
}

/** PostgreSQL's counters do not follow the ids that are put in by hand. */
async function advanceCounters(trx: Database): Promise<void> {
  for (const { name, counter } of await keptTablesIn(trx)) {
    if (!counter) continue;
    await sql`select setval(pg_get_serial_sequence(${name}, ${counter}), max(${sql.ref(counter)}))
      from ${sql.table(name)}`.execute(trx);
  }
}

/**
 * Fills a database from the lines of a backup, wholly or not at all, and counts the rows. The
 * tables are made as the backup's release had them, and brought up to date once filled.
 */
export function load(db: Database, lines: AsyncGenerator<string>, replace: boolean) {
  return db.transaction().execute(async (trx) => {
    const migrations = migrationsIn((await lines.next()).value);
    // With none to run, this only takes the lock against an instance that is starting.
    await migrate(trx, []);
    await dropTables(trx, replace);
    await migrate(trx, migrations);
    const count = await insertRows(trx, lines);
    if (isPostgres(trx)) await advanceCounters(trx);
    await migrate(trx);
    return count;
  });
}

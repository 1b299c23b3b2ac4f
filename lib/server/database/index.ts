import { connect, type Place } from './connect';
import { migrate } from './migrate';
import { causeOf, Outage } from './outage';
import type { Database } from './tables';

export type { Database };

/** Connects, and brings the schema up to date. */
export async function openDatabase(place: Place): Promise<Database> {
  const db = connect(place);
  try {
    await db.transaction().execute((trx) => migrate(trx));
    return db;
  } catch (error) {
    await db.destroy().catch(() => {});
    throw error;
  }
}

let opening: Promise<Database> | undefined;

/** The site's database. If it cannot be opened, the next call tries again. */
export function database(): Promise<Database> {
  opening ??= openDatabase(process.env as Place).catch((error) => {
    opening = undefined;
    throw new Outage(causeOf(error));
  });
  return opening;
}

export async function closeDatabase(): Promise<void> {
  const db = await opening?.catch(() => undefined);
  opening = undefined;
  await db?.destroy();
}

import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../database';
import { clientNetwork } from './address';
import { Refusal } from './refusal';

/** How many requests of one kind an address may make. */
export interface Allowance {
  name: string;
  perMinute: number;
  perHour: number;
}

/** A class of 35 shares one address. Each pupil can try three times in the same minute. */
export const forAClass = (name: string): Allowance => ({ name, perMinute: 120, perHour: 1200 });

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** What one instance remembers, so that a flood that has been stopped costs no queries. */
interface Memory {
  salt: string;
  blockedUntil: Map<string, number>;
  nextSweep: number;
}

const memories = new WeakMap<Database, Memory>();

async function memoryOf(db: Database): Promise<Memory> {
  let memory = memories.get(db);
  if (!memory) {
    const { salt } = await db.selectFrom('address_salt').select('salt').executeTakeFirstOrThrow();
    memories.set(db, (memory = { salt, blockedUntil: new Map(), nextSweep: 0 }));
  }
  return memory;
}

async function sweep(db: Database, memory: Memory, now: number): Promise<void> {
  memory.nextSweep = now + MINUTE_MS;
  memory.blockedUntil.clear();
  // One statement for both could take a sender's rows in the other order, and deadlock with `count`.
  const ended = db.deleteFrom('rate_limits').where('ends_at', '<=', now);
  for (const window of ['%:minute', '%:hour'])
    await ended.where('bucket', 'like', window).execute();
}

/** Counts a request, and gives the time until which its sender must wait, or 0. */
async function count(db: Database, sender: string, allowance: Allowance, now: number) {
  const windows = [
    { bucket: `${sender}:minute`, hits: 1, ends_at: now + MINUTE_MS },
    { bucket: `${sender}:hour`, hits: 1, ends_at: now + HOUR_MS },
  ];
  const ended = sql`rate_limits.ends_at <= ${now}`;
  const counted = await db
    .insertInto('rate_limits')
    .values(windows)
    .onConflict((conflict) =>
      conflict.column('bucket').doUpdateSet({
        hits: sql`case when ${ended} then 1 else rate_limits.hits + 1 end`,
        ends_at: sql`case when ${ended} then excluded.ends_at else rate_limits.ends_at end`,
      }),
    )
    .returningAll()
    .execute();
  const spent = counted.filter(
    ({ bucket, hits }) =>
      hits > (bucket.endsWith(':hour') ? allowance.perHour : allowance.perMinute),
  );
  return Math.max(0, ...spent.map((window) => window.ends_at));
}

/** Refuses the request with a 429 if its address has spent its allowance, on any instance. */
export async function admit(db: Database, request: Request, allowance: Allowance): Promise<void> {
  const memory = await memoryOf(db);
  const now = Date.now();
  if (now >= memory.nextSweep) await sweep(db, memory, now);

  const hash = createHmac('sha256', memory.salt).update(clientNetwork(request)).digest('base64url');
  const sender = `${allowance.name}:${hash}`;
  const known = memory.blockedUntil.get(sender) ?? 0;
  const until = known > now ? known : await count(db, sender, allowance, now);
  if (until <= now) return;

  memory.blockedUntil.set(sender, until);
  const seconds = String(Math.ceil((until - now) / 1000));
  const message = `Too many requests from this address. Try again in ${seconds} s.`;
  throw new Refusal(429, 'rate-limited', message, { 'Retry-After': seconds });
}

import { createHash, timingSafeEqual } from 'node:crypto';
import { database, type Database } from '../database';
import { readBearer, unauthorised } from '../http/bearer';
import { admit, Refusal } from '../http';

const GUESSES = { name: 'moderation', perMinute: 120, perHour: 3000 };

/** No flood finds a random token this long: even in hex it has 96 bits. */
const UNGUESSABLE_LENGTH = 24;

const digest = (token: string) => createHash('sha256').update(token.trim().normalize()).digest();

/** Gives the database to a request that bears `ADMIN_TOKEN`, and refuses any other. */
export async function admitModerator(request: Request): Promise<Database> {
  const token = process.env.ADMIN_TOKEN?.trim();
  if (!token) {
    throw new Refusal(404, 'moderation-closed', 'Moderation is closed: ADMIN_TOKEN is not set.');
  }
  const given = readBearer(request, 'ADMIN_TOKEN');
  const db = await database();
  const isRight = timingSafeEqual(digest(given), digest(token));
  // A class shares its moderator's address, so its guesses must not lock the right token out.
  if (isRight && token.length >= UNGUESSABLE_LENGTH) return db;
  // A short token waits with the wrong ones, or a flood could go on until it found it.
  await admit(db, request, GUESSES);
  if (isRight) return db;
  throw unauthorised('wrong-token', 'That is not the ADMIN_TOKEN.');
}

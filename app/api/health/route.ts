import { database } from '@/lib/server/database';
import { appliedMigrations } from '@/lib/server/database/migrate';
import { isPostgres } from '@/lib/server/database/postgres';
import { json, route } from '@/lib/server/http';

export const GET = route(async () => {
  const db = await database();
  const schema = (await appliedMigrations(db)).at(-1);
  return json({ status: 'ok', database: isPostgres(db) ? 'postgresql' : 'sqlite', schema });
});

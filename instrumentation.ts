/** Migrates the database as the server starts. Lessons do not wait for it, and do not need it. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== 'nodejs') return;
  const { closeDatabase, database } = await import('./lib/server/database');
  const { logOutage } = await import('./lib/server/http/route');
  // Next bundles this file apart from the routes, which open a connection of their own.
  database().then(closeDatabase).catch(logOutage);
}

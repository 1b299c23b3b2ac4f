/** The database could not be opened. */
export class Outage extends Error {}

const SQLITE_CODES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|CORRUPT|NOTADB)/;
// Connection, login, resources, shutdown, system, a missing database, and a read-only standby.
const POSTGRES_CODES = /^((08|28|53|57|58)...|3D000|25006)$/;
const SOCKET_CODES = /^E(CONN|HOST|NET|NOTFOUND|AI_AGAIN|TIMEDOUT|PIPE|NOENT)/;
// The driver gives these no code.
const DRIVER_MESSAGES = /connection (terminated|error)|timeout exceeded|read timeout/i;

/** Whether `error` says that the database is out of reach, and not that a query is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return (
    error instanceof Outage ||
    [SQLITE_CODES, POSTGRES_CODES, SOCKET_CODES].some((codes) => codes.test(code)) ||
    DRIVER_MESSAGES.test(error.message)
  );
}

/** A refused connection to a name with two addresses has a code and no message. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ('code' in error ? String(error.code) : error.name);
}

import { causeOf, isOutage } from '../database/outage';
import { refuseOtherOrigins } from './origin';
import { Refusal } from './refusal';

const QUIET_MS = 60_000;
let quietUntil = 0;

/** Tells the operator the cause, once a minute at most. Readers are never told it. */
export function logOutage(error: unknown): void {
  if (Date.now() < quietUntil) return;
  quietUntil = Date.now() + QUIET_MS;
  console.error(`The database is unavailable, and lessons go on without it: ${causeOf(error)}`);
}

export function json(body: object, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { 'Cache-Control': 'no-store', ...headers } });
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isOutage(error)) {
    logOutage(error);
    const message = 'The database is unavailable. Try again shortly.';
    return new Refusal(503, 'database-unavailable', message, { 'Retry-After': '5' });
  }
  console.error(error);
  return new Refusal(500, 'server-error', 'The server failed. Its log has the cause.');
}

/** Wraps every route handler: refuses writes from other origins, and answers errors in JSON. */
export function route<Context extends unknown[]>(
  handle: (request: Request, ...context: Context) => Promise<Response>,
) {
  return async (request: Request, ...context: Context): Promise<Response> => {
    try {
      if (request.method !== 'GET' && request.method !== 'HEAD') refuseOtherOrigins(request);
      return await handle(request, ...context);
    } catch (error) {
      const { status, code, message, headers } = asRefusal(error);
      return json({ error: { code, message } }, status, headers);
    }
  };
}

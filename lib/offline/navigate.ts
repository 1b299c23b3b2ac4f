import { localeOf, offlinePath } from './protocol';
import type { Shelf } from './shelf';

/** How long a reader waits for a slow network when the page is saved anyway. */
export const PATIENCE_MS = 4_000;

const isDown = ({ status }: Response): boolean => status >= 500;

/** The server's page if it comes, else the saved one, else the page that says so. */
export async function navigate(
  shelf: Shelf,
  path: string,
  request: Promise<Response>,
): Promise<Response> {
  const fresh = request.catch(() => undefined);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const saved = await shelf.page(path).catch(() => undefined);
  const answer = await (saved ? Promise.race([fresh, patience]) : fresh);

  if (answer?.status === 404) await shelf.forget(path);
  if (answer && !isDown(answer)) return answer;
  return saved ?? (await standIn(shelf, path)) ?? request;
}

async function standIn(shelf: Shelf, path: string): Promise<Response | undefined> {
  // Where the address does not give a saved language, the reader's latest page does.
  const latest = (await shelf.paths()).at(-1);
  if (!latest) return undefined;
  const locale = localeOf(latest);
  if (path === '/') return Response.redirect(new URL(`/${locale}`, location.origin));
  return (await shelf.page(offlinePath(localeOf(path)))) ?? shelf.page(offlinePath(locale));
}

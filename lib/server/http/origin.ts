import { trustedProxies } from './address';
import { Refusal } from './refusal';

const hostOf = (url = ''): string | undefined =>
  URL.canParse(url) ? new URL(url).host : undefined;

function isOwn(origin: string, headers: Headers): boolean {
  if (!hostOf(origin)) return false;
  // A proxy may have ended TLS, so the scheme that reached this server says nothing.
  const { protocol, host } = new URL(origin);
  const forwarded = trustedProxies() > 0 ? headers.get('x-forwarded-host')?.split(',')[0] : null;
  const asked = [headers.get('host'), forwarded].flatMap((name) =>
    name ? [`${protocol}//${name.trim()}`] : [],
  );
  return [...asked, process.env.SITE_URL].some((url) => hostOf(url) === host);
}

/**
 * A browser says where a write comes from: in `Sec-Fetch-Site`, or over plain HTTP in `Origin`
 * alone. A request with neither is a script's, which has no reader to act for.
 */
export function refuseOtherOrigins({ headers }: Request): void {
  const site = headers.get('sec-fetch-site');
  const origin = headers.get('origin');
  if (site === 'same-origin') return;
  if ((site === null || site === 'none') && (origin === null || isOwn(origin, headers))) return;
  throw new Refusal(
    403,
    'cross-origin',
    'Writes from another origin are refused. Behind a proxy, set SITE_URL or TRUST_PROXY.',
  );
}

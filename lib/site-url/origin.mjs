// Pages are built once, and a package is built before anyone knows where it will be served. So
// they hold a stand-in for the site's origin, which page-cache.mjs replaces as they are served.

export const STAND_IN = 'https://site-url.invalid';

/**
 * The site's public origin: SITE_URL, or else the address that the server listens on.
 * @param {Record<string, string | undefined>} [env]
 */
export function siteOrigin(env = process.env) {
  const given = env.SITE_URL?.trim();
  if (!given) {
    const host = env.HOST?.trim() || '127.0.0.1';
    const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
    return `http://${name.includes(':') ? `[${name}]` : name}:${env.PORT?.trim() || 3000}`;
  }
  const url = URL.canParse(given) ? new URL(given) : null;
  if (url && /^https?:\/\/[\w.:[\]-]+\/$/.test(url.href)) return url.origin;
  throw new Error(`SITE_URL must be an origin such as https://example.org, not "${given}".`);
}

/** What a page writes wherever it needs its own origin. */
export function pageOrigin() {
  return process.env.NODE_ENV === 'production' ? STAND_IN : siteOrigin();
}

import { extname, join } from 'node:path';
import serveStatic from 'serve-static';

/** Where the files whose names change with their content are kept. */
const FOLDERS = { '/_next/static/': '.next/static', '/generated/': 'public/generated' };

/** @type {Record<string, string | undefined>} */
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** @type {serveStatic.ServeStaticOptions} */
const OPTIONS = {
  immutable: true,
  maxAge: '1y',
  acceptRanges: false,
  redirect: false,
  setHeaders(response, path) {
    const plain = path.replace(/\.br$/, '');
    if (plain !== path) response.setHeader('Content-Encoding', 'br');
    response.setHeader('Content-Type', `${TYPES[extname(plain)]}; charset=utf-8`);
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A worker takes its policy from its script's response.
    response.setHeader('Content-Security-Policy', "default-src 'self'");
  },
};

const servers = Object.entries(FOLDERS).map(([prefix, folder]) => ({
  prefix,
  serve: serveStatic(join(import.meta.dirname, '../..', folder), OPTIONS),
}));

/**
 * Sends a built script, style sheet or index file without the cost of Next's router, and prefers
 * the copy that the build compressed. Calls `otherwise` for any other request.
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @param {() => void} otherwise
 */
export function sendBuiltFile(request, response, otherwise) {
  const { url = '', headers } = request;
  const server = servers.find(({ prefix }) => url.startsWith(prefix));
  if (!server || !TYPES[extname(url)] || url.includes('?')) return otherwise();

  const suffixes = /\bbr(,|$)/.test(headers['accept-encoding'] ?? '') ? ['.br', ''] : [''];
  const tryNext = () => {
    const suffix = suffixes.shift();
    request.url = suffix === undefined ? url : `/${url.slice(server.prefix.length)}${suffix}`;
    if (suffix === undefined) otherwise();
    else server.serve(request, response, tryNext);
  };
  tryNext();
}

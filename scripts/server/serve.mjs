import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';
import { listen } from './listen.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The best that Brotli does at about the speed of gzip. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
const launcher = process.ppid;

/** @typedef {(...args: [...Parameters<import('node:http').RequestListener>, () => void]) => void} Middleware */

/**
 * Serves the built site until the process is told to end.
 * @param {{ host: string, port: number }} address
 */
export async function serve(address) {
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  process.chdir(ROOT);

  // The port is taken first, so that a refusal comes at once. Early requests wait for Next.
  const server = await listen(address, async (request, response) => {
    (await starting).handle(request, response);
  });
  // Without SITE_URL, pages give this as their own address.
  Object.assign(process.env, { HOST: address.host, PORT: String(server.port) });
  const starting = startNext(address.host, server.port);
  const app = await starting;

  whenAskedToStop(async () => {
    await server.close();
    await app.close();
    process.exit(0);
  });
  const host = isIPv6(address.host) ? `[${address.host}]` : address.host;
  console.log(`Boucle is ready at http://${host}:${server.port}`);
}

/**
 * @param {string} hostname
 * @param {number} port
 */
async function startNext(hostname, port) {
  // Packages are imported only now, since `npm start` loads this file before it installs them.
  const { default: next } = await import('next');
  const { sendBuiltFile } = await import('./built-files.mjs');
  const app = next({ dir: ROOT, hostname, port });
  await app.prepare();
  const { default: compression } = await import('compression');
  const compress = /** @type {Middleware} */ (compression({ brotli: BROTLI }));
  const answer = app.getRequestHandler();
  return {
    /** @type {import('node:http').RequestListener} */
    handle: (request, response) =>
      compress(request, response, () =>
        sendBuiltFile(request, response, () => answer(request, response)),
      ),
    close: () => app.close(),
  };
}

/** @param {() => Promise<void>} stop */
function whenAskedToStop(stop) {
  /** @type {Promise<void> | undefined} */
  let stopping;
  // Ctrl+C can arrive twice, from the terminal and from npm.
  const stopOnce = () => (stopping ??= stop());
  process.on('SIGINT', stopOnce).on('SIGTERM', stopOnce);

  // npm passes a signal only to the shell that it started, which dies and leaves the server running.
  if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    setInterval(() => process.ppid !== launcher && stopOnce(), 250);
  }
}

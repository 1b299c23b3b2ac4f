import { once } from 'node:events';
import { createServer } from 'node:http';
import { codeOf, Refusal } from './refusal.mjs';

const GRACE_MS = 10_000;
// Longer than a proxy's usual minute, so that the proxy never reuses a connection as it closes.
const KEEP_ALIVE_MS = 65_000;

/**
 * Serves HTTP until `close`, which lets the requests under way finish.
 * @param {{ host: string, port: number }} address
 * @param {import('node:http').RequestListener} handle
 */
export async function listen({ host, port }, handle) {
  let underWay = 0;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    // Next's handlers cannot see the socket, and a client can write any x-forwarded-for.
    request.headers['x-boucle-peer'] = request.socket.remoteAddress ?? '';
    underWay++;
    response.on('close', () => {
      underWay--;
      hangUpIfDone();
    });
    handle(request, response);
  });

  function hangUpIfDone() {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Refusal(whyNot(codeOf(error), host, port));
  }

  return {
    port: /** @type {import('node:net').AddressInfo} */ (server.address()).port,
    async close(graceMs = GRACE_MS) {
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      hangUpIfDone();
      await closed;
      clearTimeout(deadline);
    },
  };
}

/**
 * @param {string} code
 * @param {string} host
 * @param {number} port
 */
function whyNot(code, host, port) {
  if (code === 'EADDRINUSE') return `port ${port} is in use. Choose another with --port or PORT.`;
  if (code === 'EACCES') return `this user may not listen on port ${port}. Choose one above 1023.`;
  return `cannot listen on "${host}" (${code}). Give --host or HOST an address of this machine.`;
}

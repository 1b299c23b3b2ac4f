import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build } from 'esbuild';

export interface Served {
  url: string;
  close(): void;
}

/** Serves on a free port of this machine. */
export async function serve(listener: RequestListener): Promise<Served> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close().closeAllConnections(),
  };
}

/**
 * Bundles a file of bench/peers for production, and serves it in an otherwise empty page. `folder`
 * holds the files that the peer loads by itself.
 */
export async function servePeer(file: string, folder?: string): Promise<Served> {
  const { outputFiles } = await build({
    entryPoints: { main: `bench/peers/${file}` },
    outdir: 'peer',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
  });
  return serve(({ url = '', headers }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const isPeerPage = pathname === '/' && headers.host?.startsWith('127.0.0.1');
    const name = pathname.replace(/\/$/, '/index.html');
    const own = folder && join('bench/node_modules', folder, name);
    const body = isPeerPage
      ? '<!doctype html><body><script type="module" src="/main.js"></script>'
      : (outputFiles.find(({ path }) => path.endsWith(join(name)))?.contents ??
        (own && existsSync(own) ? readFileSync(own) : undefined));
    response.writeHead(body ? 200 : 404, {
      'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/html',
    });
    response.end(body);
  });
}

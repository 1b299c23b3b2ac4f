import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const HASHED = /(static\/chunks\/|\/generated\/[0-9a-f]{10}-(?:optional-)?)/g;

/** A proxy in front of the site. It can be stopped for real, and can pass for a new release. */
export class Gateway {
  readonly asked: string[] = [];
  /** Each release after the first renames every script and stylesheet, and forgets the old names. */
  release = 1;
  /** Requests that match lose their connection. */
  dropping?: RegExp;
  private port = 0;
  private readonly server = createServer((request, response) => {
    this.forward(request, response).catch(() => response.destroy());
  });

  constructor(private readonly site: string) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  private async forward({ url = '' }: IncomingMessage, response: ServerResponse) {
    this.asked.push(url);
    if (this.dropping?.test(url)) return response.destroy();
    const mark = this.release > 1 ? `release${this.release}-` : '';
    const path = url.replace(/release\d+-/, '');
    if (url !== path.replace(HASHED, `$1${mark}`)) return response.writeHead(404).end();

    const answer = await fetch(this.site + path, {
      redirect: 'manual',
      headers: { 'accept-encoding': 'identity' },
    });
    const headers = Object.fromEntries(answer.headers);
    delete headers['content-length'];
    // So that only the service worker's copies can make a test pass.
    headers['cache-control'] = 'no-store';
    const body = Buffer.from(await answer.arrayBuffer());
    const isText = /^text\/|javascript|json/.test(headers['content-type'] ?? '');
    response.writeHead(answer.status, headers);
    response.end(isText ? body.toString().replace(HASHED, `$1${mark}`) : body);
  }
}

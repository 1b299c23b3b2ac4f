// Nothing here depends on a release, so a new version of this worker can take over at any time.

import { isFile } from './file-names';
import { navigate } from './navigate';
import { FILES, localeOf, offlinePath, pageAt, PAGES, type Order, type Outcome } from './protocol';
import { Shelf } from './shelf';

// TypeScript cannot load a worker's types beside the DOM's, so here is the little that is used.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & MessageEvent<Order>;
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  addEventListener<Name extends keyof Events>(name: Name, on: (event: Events[Name]) => void): void;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ frameType: string }[]>;
  };
};

const DOWNLOAD_MS = 120_000;

const download = (path: string) =>
  fetch(path, { priority: 'low', signal: AbortSignal.timeout(DOWNLOAD_MS) });

const openShelf = async () =>
  new Shelf(await caches.open(PAGES), await caches.open(FILES), download);

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;

  // If the browser's storage fails, the site must work as it would without this worker.
  const respond = (answer: (shelf: Shelf) => Promise<Response>) =>
    event.respondWith(openShelf().then(answer, () => fetch(request)));

  if (isFile(pathname)) {
    respond(async (shelf) => {
      const saved = await shelf.file(pathname).catch(() => undefined);
      if (saved) return saved;
      const response = await fetch(request);
      event.waitUntil(shelf.keepFile(pathname, response.clone()).catch(() => {}));
      return response;
    });
  } else if (request.destination === 'document' && !pathname.startsWith('/api/')) {
    respond((shelf) => navigate(shelf, pageAt(pathname), fetch(request)));
  }
});

self.addEventListener('message', (event) => {
  const outcome = obey(event.data).then(
    (): Outcome => 'saved',
    (error: Error): Outcome => (error.name === 'QuotaExceededError' ? 'full' : 'unreachable'),
  );
  event.waitUntil(outcome.then((reply) => event.ports[0]?.postMessage(reply)));
});

async function obey({ path, cause }: Order): Promise<void> {
  const shelf = await openShelf();
  // A lone tab that has just loaded shows the server's page or the saved one, never an older one.
  if (cause === 'load' && (await countTabs()) === 1) {
    await navigator.locks.request(FILES, { ifAvailable: true }, (lock) => lock && shelf.tidy());
  }
  await navigator.locks.request(FILES, { mode: 'shared' }, async () => {
    await shelf.save(pageAt(path), { everything: cause === 'button' });
    if (cause !== 'button') await shelf.save(offlinePath(localeOf(path)));
  });
}

async function countTabs(): Promise<number> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ frameType }) => frameType !== 'nested').length;
}

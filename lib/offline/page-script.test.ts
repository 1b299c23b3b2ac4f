import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllEnvs());

/** Runs the script in a page that loads, goes idle, and later comes back online. */
async function visit(mode: string, browser: object = {}) {
  vi.stubEnv('NODE_ENV', mode);
  vi.resetModules();
  const { OFFLINE_SCRIPT } = await import('./page-script');
  const worker = { unregister: vi.fn(), active: { postMessage: vi.fn() } };
  const serviceWorker = { getRegistration: async () => worker, ready: worker };
  runInNewContext(OFFLINE_SCRIPT, {
    navigator: { serviceWorker, ...browser },
    location: { pathname: '/en/lessons/snake' },
    self: { requestIdleCallback: (go: () => void) => go() },
    addEventListener: (_: string, listener: () => void) => listener(),
  });
  await new Promise(setImmediate);
  const orders = worker.active.postMessage.mock.calls.map(([order]) => ({ ...order }));
  return { orders, dismissed: worker.unregister.mock.calls.length > 0 };
}

test('a visit asks for its own page to be saved', async () => {
  const orders = ['load', 'online'].map((cause) => ({ path: '/en/lessons/snake', cause }));
  expect(await visit('production')).toEqual({ orders, dismissed: false });
});

test('nothing is fetched ahead for a reader who saves data, nor over plain HTTP', async () => {
  expect((await visit('production', { connection: { saveData: true } })).orders).toEqual([]);
  expect((await visit('production', { serviceWorker: undefined })).orders).toEqual([]);
});

test('the development server dismisses a worker that production left', async () => {
  expect(await visit('development')).toEqual({ orders: [], dismissed: true });
});

import { WORKER_URL } from '@/lib/offline/protocol';
import { write } from './output';
import { bundle } from './worker';

/** Its address never changes, and is at the root because a worker serves only what lies below it. */
export async function writeServiceWorker(): Promise<void> {
  await write(`public${WORKER_URL}`, await bundle('lib/offline/service-worker.ts'));
}

// The pages' side of offline use: seeing what is saved, and asking for more.

import { LOCALES, type Locale } from '../i18n/locales';
import { isLesson, offlinePath, PAGES, TITLE_HEADER, WORKER_URL } from './protocol';
import type { Order, Outcome } from './protocol';

export type Obstacle = 'development' | 'insecure' | 'refused';

/** Why this browser can save nothing here, if it cannot. */
export function findObstacle(): Obstacle | undefined {
  if (process.env.NODE_ENV !== 'production') return 'development';
  if (!isSecureContext) return 'insecure';
  return 'serviceWorker' in navigator && 'caches' in self ? undefined : 'refused';
}

export async function savedLessonPaths(): Promise<string[]> {
  const requests = await (await caches.open(PAGES)).keys();
  return requests.map(({ url }) => new URL(url).pathname).filter(isLesson);
}

export async function savedTitle(path: string): Promise<string> {
  const page = await caches.match(path, { cacheName: PAGES });
  const html = decodeURIComponent(page?.headers.get(TITLE_HEADER) ?? path);
  return new DOMParser().parseFromString(html, 'text/html').body.textContent;
}

/**
 * Saves every lesson, in every language, and stops at the first failure. What is saved stays so.
 * One order a page, because a browser ends a worker that spends minutes on one message.
 */
export async function saveAll(
  locale: Locale,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<Outcome | 'refused'> {
  const slugs = await fetchSlugs(signal);
  if (!slugs) return 'unreachable';
  const worker = await startWorker();
  if (!worker) return 'refused';

  // The reader's language goes last, because `/` then leads to it.
  const locales = [...LOCALES.filter((other) => other !== locale), locale];
  const steps = [
    locales.flatMap((each) => [offlinePath(each), `/${each}`]),
    ...slugs.map((slug) => locales.map((each) => `/${each}/lessons/${slug}`)),
  ];
  for (const [lessonsDone, paths] of steps.entries()) {
    for (const path of paths) {
      const outcome = await send(worker, { path, cause: 'button' });
      if (outcome !== 'saved' || signal.aborted) return outcome;
    }
    onProgress(lessonsDone, slugs.length);
  }
  return 'saved';
}

async function fetchSlugs(signal: AbortSignal): Promise<string[] | undefined> {
  try {
    const response = await fetch('/lessons.json', { signal, cache: 'no-cache' });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

async function startWorker(): Promise<ServiceWorker | null> {
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register(WORKER_URL);
    return installing ?? waiting ?? active;
  } catch {
    return null;
  }
}

function send(worker: ServiceWorker, order: Order): Promise<Outcome> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// What the pages and the service worker agree on. The number in a cache's name is its format.

export const WORKER_URL = '/service-worker.js';

/** Pages by path. A page is put here only once all the files that it needs are in `FILES`. */
export const PAGES = 'boucle-pages-1';
/** Files whose names change with their content, so that two releases never share a name. */
export const FILES = 'boucle-files-1';

/** On each saved response: the files that it names, separated by spaces. */
export const NAMES_HEADER = 'x-boucle-names';
/** On each saved page: its heading, as URI-encoded HTML. */
export const TITLE_HEADER = 'x-boucle-title';

/** Sent by a page. `load` and `online` say that a reader is on `path`; `button` wants all of it. */
export interface Order {
  path: string;
  cause: 'load' | 'online' | 'button';
}

/** The worker's reply, on the port that came with the order. */
export type Outcome = 'saved' | 'unreachable' | 'full';

export const offlinePath = (locale: string): string => `/${locale}/offline`;
/** A workshop is a view of its lesson's page, which is saved once for both. */
export const pageAt = (path: string): string =>
  path.replace(/(?<=\/lessons\/[^/]+)\/workshop$/, '');
export const localeOf = (path: string): string => path.split('/')[1];
export const isLesson = (path: string): boolean => /^\/[^/]+\/lessons\/[^/]+$/.test(path);

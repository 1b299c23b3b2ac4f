import type { Browser } from './browser';

/** What images and sound need from the browser. */
export interface BrowserContext {
  /** Game time. */
  readonly nowMs: number;
  queueMicrotask(callback: () => void): void;
  /** Calls `target[method]()` after `delayMs` of game time. Unlike a closure, this can be snapshotted. */
  scheduleCall(target: object, method: string, delayMs: number): void;
  /** A resolved promise on the virtual microtask queue. */
  resolvePromise<Value>(value?: Value): PromiseLike<Value>;
  /** Writes a line to the reader's console. */
  warn(message: string): void;
  createId(): number;
}

let active: Browser | undefined;
let latest: Browser | undefined;

/** Makes `browser` the one that the virtual globals act on. Returns the previous one. */
export function activateBrowser(browser: Browser | undefined): Browser | undefined {
  const previous = active;
  active = browser;
  latest = browser ?? latest;
  return previous;
}

export const getActiveBrowser = (): Browser | undefined => active;

/** A native callback, such as a font's, runs between calls. It reaches the browser that ran last. */
export const getBrowser = (): Browser => latest!;

export const getContext: () => BrowserContext = getBrowser;

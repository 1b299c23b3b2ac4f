// The globals that readers' code sees in place of the real ones. Each acts on the active instance.

import { CodeError } from '../problem';
import type { Callback } from './browser';
import { getActiveBrowser, getBrowser } from './context';
import { defineEventTarget } from './events';
import { acceptVirtualImages } from './image';
import { MEDIA_GLOBALS } from './media';
import { proxies } from './proxies';
import { VirtualPromise } from './promise';

const nativeRandom = Math.random;
// `Math` itself stays the real object, whose functions the optimiser inlines.
Math.random = () => getActiveBrowser()?.nextRandom() ?? nativeRandom();

const readClock = (): number => Math.floor(getBrowser().epochMs + getBrowser().nowMs + 1e-3);

const VirtualDate = new Proxy(Date, {
  apply: () => String(new Date(readClock())),
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [readClock()], newTarget),
  get: (target, key) => (key === 'now' ? readClock : Reflect.get(target, key)),
});

const TrackedProxy = new Proxy(Proxy, {
  construct(target, args) {
    const proxy = Reflect.construct(target, args);
    proxies.add(proxy);
    return proxy;
  },
});

const isCanvasSelector = (selector: string) => /^canvas$/i.test(selector);
const documentMembers = {
  hidden: false,
  querySelector: (selector: string) =>
    isCanvasSelector(selector) ? getBrowser().host.context.canvas : null,
  createElement(tag: string) {
    if (isCanvasSelector(tag)) return new OffscreenCanvas(300, 150);
    throw new CodeError({ kind: 'blocked', subject: `<${tag}>` });
  },
};
defineEventTarget(documentMembers, 'document');
const document = new Proxy(documentMembers, {
  get(target, key) {
    if (key in target || typeof key === 'symbol') return Reflect.get(target, key);
    throw new ReferenceError(`document.${key} is not defined`);
  },
});

const clearTimer = (id: unknown) => getBrowser().clearTimer(id);

const members = {
  ...MEDIA_GLOBALS,
  Date: VirtualDate,
  Promise: VirtualPromise,
  Proxy: TrackedProxy,
  document,
  performance: { now: () => getBrowser().nowMs },
  queueMicrotask: (callback: Callback) => getBrowser().queueMicrotask(callback),
  setTimeout: (callback: unknown, delay?: unknown, ...args: unknown[]) =>
    getBrowser().setTimer(callback, delay, args, false),
  setInterval: (callback: unknown, delay?: unknown, ...args: unknown[]) =>
    getBrowser().setTimer(callback, delay, args, true),
  requestAnimationFrame: (callback: Callback) => getBrowser().requestFrame(callback),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  cancelAnimationFrame: clearTimer,
};

/** `overrides` replace members, as a pitfall's simulated browser does with the timers. */
export function createGlobals(overrides: object): Record<string, unknown> {
  const globals = {
    ...members,
    ...windowMethods,
    ...overrides,
    get innerWidth() {
      return getBrowser().viewport.width;
    },
    get innerHeight() {
      return getBrowser().viewport.height;
    },
    get devicePixelRatio() {
      return getBrowser().viewport.pixelRatio;
    },
  };

  function findOwner(key: string | symbol): object | undefined {
    const owners = [getBrowser().state.globals, globals, windowMethods];
    return (
      owners.find((owner) => Object.hasOwn(owner, key)) ??
      (key in globalThis ? globalThis : undefined)
    );
  }
  const handler: ProxyHandler<object> = {
    has: (_, key) => findOwner(key) !== undefined,
    get: (_, key) => Reflect.get(findOwner(key) ?? {}, key),
    set: (_, key, value) =>
      Reflect.set(
        Object.hasOwn(windowMethods, key) ? windowMethods : getBrowser().state.globals,
        key,
        value,
      ),
    deleteProperty: (_, key) => Reflect.deleteProperty(getBrowser().state.globals, key),
  };
  const window = new Proxy({}, handler);

  function requireGlobal(key: string | symbol): object {
    if (key in window) return window;
    throw new ReferenceError(`${String(key)} is not defined`);
  }
  /** A name that is neither declared nor built in, which must have been assigned to `window`. */
  const globalVariables = new Proxy(
    {},
    {
      get: (_, key) => Reflect.get(requireGlobal(key), key),
      set: (_, key, value) => Reflect.set(requireGlobal(key), key, value),
    },
  );
  return Object.assign(globals, { window, self: window, globalThis: window, globalVariables });
}

const windowMethods = {};
defineEventTarget(windowMethods, 'window');

export const virtualContexts = new WeakSet<object>();

/** Makes a context take virtual images, and its canvas act as an element that fills the window. */
export function prepareContext(context: CanvasRenderingContext2D): void {
  if (virtualContexts.has(context)) return;
  const { canvas } = context;
  virtualContexts.add(context).add(canvas);
  acceptVirtualImages(context);
  defineEventTarget(canvas, 'canvas');
  const getSize = () => getBrowser().viewport;
  Object.defineProperties(canvas, {
    clientWidth: { get: () => getSize().width },
    clientHeight: { get: () => getSize().height },
    offsetLeft: { value: 0 },
    offsetTop: { value: 0 },
    style: { value: {} },
    getBoundingClientRect: {
      value() {
        const { width, height } = getSize();
        return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
      },
    },
  });
}

// Turns recorded inputs into the DOM events that ordinary listeners expect.

import type { KeyInput, PointerInput } from '../../engine/game';
import type { Browser, Callback, Listener } from './browser';
import { getBrowser } from './context';

type TargetName = Listener['target'];

export const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
export const POINTER_EVENTS = [
  ...['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mousemove', 'mouseup'],
  ...['touchstart', 'touchmove', 'touchend', 'click', 'contextmenu', 'wheel'],
];
const BUBBLING_ORDER: TargetName[] = ['canvas', 'document', 'window'];
const TOUCH_EVENTS = { down: 'touchstart', move: 'touchmove', up: 'touchend' };

/** For keys that are not a letter or a digit. */
const KEY_CODES: Record<string, number> = {
  ...{ Backspace: 8, Enter: 13, Shift: 16, Control: 17, Alt: 18, ' ': 32, Delete: 46 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
};

function removeListeners(type: string, matches: (listener: Listener) => boolean): void {
  const { listeners } = getBrowser().state;
  if (listeners[type]) listeners[type] = listeners[type].filter((listener) => !matches(listener));
}

function addListener(type: string, listener: Listener): void {
  const { state, owner } = getBrowser();
  if (listener.callback) (state.listeners[type] ??= []).push({ ...listener, owner });
}

/** Gives `object` the listener methods and the `on…` properties of an event target. */
export function defineEventTarget(object: object, target: TargetName): void {
  const isSame = (callback: unknown) => (listener: Listener) =>
    listener.target === target && listener.callback === callback && !listener.isProperty;
  Object.assign(object, {
    addEventListener(type: string, callback: Callback, options?: { once?: boolean }) {
      if (getBrowser().state.listeners[type]?.some(isSame(callback))) return;
      addListener(type, { target, callback, once: options?.once });
    },
    removeEventListener: (type: string, callback: Callback) =>
      removeListeners(type, isSame(callback)),
  });

  const isHandler = (listener: Listener) =>
    listener.target === target && listener.isProperty === true;
  for (const type of [...KEY_EVENTS, ...POINTER_EVENTS, 'load']) {
    Object.defineProperty(object, `on${type}`, {
      get: () => getBrowser().state.listeners[type]?.find(isHandler)?.callback ?? null,
      set(callback: Callback) {
        removeListeners(type, isHandler);
        addListener(type, { target, callback, isProperty: true });
      },
    });
  }
}

export function hasListener({ state }: Browser, types: string[]): boolean {
  return types.some((type) => state.listeners[type]?.length > 0);
}

/** Returns whether a listener called `preventDefault`. */
export function dispatchEvent(browser: Browser, type: string, fields: object = {}): boolean {
  const listeners = [...(browser.state.listeners[type] ?? [])];
  let isStopped = false;
  const event = {
    ...fields,
    type,
    target: browser.host.context.canvas,
    currentTarget: browser.host.context.canvas,
    timeStamp: browser.nowMs,
    defaultPrevented: false,
    preventDefault: () => void (event.defaultPrevented = true),
    stopPropagation: () => void (isStopped = true),
  };
  for (const target of BUBBLING_ORDER) {
    if (isStopped) break;
    for (const listener of listeners.filter((candidate) => candidate.target === target)) {
      const { callback } = listener;
      if (listener.once) removeListeners(type, (other) => other === listener);
      browser.owner = listener.owner;
      if (typeof callback === 'function') callback.call(event.target, event);
      else callback.handleEvent(event);
      browser.drainMicrotasks();
    }
  }
  browser.owner = undefined;
  return event.defaultPrevented;
}

export function dispatchPointer(browser: Browser, input: PointerInput): void {
  const { pointer, id, buttons, changedButton, deltaY, width, height } = input;
  browser.viewport = { ...browser.viewport, width, height };
  // The canvas fills the virtual window, so every coordinate system is the same.
  const [x, y] = [input.x * width, input.y * height];
  const position = { x, y, clientX: x, clientY: y, offsetX: x, offsetY: y, pageX: x, pageY: y };
  const fields = { ...position, buttons, button: Math.max(0, changedButton), deltaY, deltaX: 0 };
  if (pointer === 'wheel') return void dispatchEvent(browser, 'wheel', fields);

  const pointerType = id === 0 ? 'mouse' : 'touch';
  dispatchEvent(browser, `pointer${pointer}`, { ...fields, pointerId: id, pointerType });
  if (id !== 0) {
    const touch = { ...position, identifier: id };
    const { touches } = browser.state;
    if (pointer === 'up') touches.delete(id);
    else touches.set(id, touch);
    const lists = { touches: [...touches.values()], targetTouches: [...touches.values()] };
    dispatchEvent(browser, TOUCH_EVENTS[pointer], { ...lists, changedTouches: [touch] });
  }
  // A finger also acts as a mouse, unless the code handles touches itself.
  if (id === 0 || !hasListener(browser, ['touchstart']))
    dispatchEvent(browser, `mouse${pointer}`, fields);
  if (pointer === 'up' && changedButton === 0) dispatchEvent(browser, 'click', fields);
  if (pointer === 'down' && changedButton === 2) dispatchEvent(browser, 'contextmenu', fields);
}

export function getKeyCode(key: string): number {
  return KEY_CODES[key] ?? (key.length === 1 ? key.toUpperCase().charCodeAt(0) : 0);
}

export function dispatchKey(browser: Browser, { key, code, down, repeat }: KeyInput): void {
  const keyCode = getKeyCode(key);
  const { state } = browser;
  if (key === 'Shift') state.isShiftDown = down;
  const fields = { key, code, repeat, keyCode, which: keyCode, shiftKey: state.isShiftDown };
  const isCancelled = dispatchEvent(browser, down ? 'keydown' : 'keyup', fields);
  if (!down || isCancelled || (key.length > 1 && key !== 'Enter')) return;
  const charCode = key === 'Enter' ? keyCode : key.charCodeAt(0);
  dispatchEvent(browser, 'keypress', { ...fields, charCode, keyCode: charCode, which: charCode });
}

// Native promises settle only when the stack is empty, so a synchronous replay could not run their
// callbacks between two ticks. These follow the same specification, on the run's microtask queue.

import { getBrowser } from './context';

type Handler = ((value: unknown) => unknown) | null | undefined;
type Settle = (value?: unknown) => void;

function settlePromise(promise: VirtualPromise, status: 'fulfilled' | 'rejected', value: unknown) {
  const browser = getBrowser();
  Object.assign(promise, { status, value });
  if (status === 'rejected' && promise.reactions.length === 0) browser.rejections.add(promise);
  for (const reaction of promise.reactions.splice(0)) browser.queueMicrotask(reaction);
}

function resolvePromise(promise: VirtualPromise, value: unknown): void {
  if (value === promise) throw new TypeError('Chaining cycle detected for promise');
  const then = Object(value) === value && (value as PromiseLike<unknown>).then;
  if (typeof then !== 'function') return settlePromise(promise, 'fulfilled', value);
  getBrowser().queueMicrotask(() => runExecutor(promise, then.bind(value)));
}

function runExecutor(promise: VirtualPromise, executor: (resolve: Settle, reject: Settle) => void) {
  let isResolved = false;
  const reject: Settle = (reason) => {
    if (!isResolved) settlePromise(promise, 'rejected', reason);
    isResolved = true;
  };
  const resolve: Settle = (value) => {
    if (isResolved) return;
    isResolved = true;
    try {
      resolvePromise(promise, value);
    } catch (error) {
      settlePromise(promise, 'rejected', error);
    }
  };
  try {
    executor(resolve, reject);
  } catch (error) {
    reject(error);
  }
}

export class VirtualPromise {
  status: 'pending' | 'fulfilled' | 'rejected' = 'pending';
  value: unknown;
  reactions: (() => void)[] = [];

  constructor(executor: (resolve: Settle, reject: Settle) => void) {
    if (typeof executor !== 'function') throw new TypeError('Promise resolver is not a function');
    runExecutor(this, executor);
  }

  static resolve(value?: unknown): VirtualPromise {
    return value instanceof VirtualPromise
      ? value
      : new VirtualPromise((resolve) => resolve(value));
  }

  then(onFulfilled?: Handler, onRejected?: Handler): VirtualPromise {
    return new VirtualPromise((resolve, reject) => {
      const runReaction = () => {
        const isFulfilled = this.status === 'fulfilled';
        const handler = isFulfilled ? onFulfilled : onRejected;
        try {
          if (typeof handler === 'function') resolve(handler(this.value));
          else (isFulfilled ? resolve : reject)(this.value);
        } catch (error) {
          reject(error);
        }
      };
      getBrowser().rejections.delete(this);
      if (this.status === 'pending') this.reactions.push(runReaction);
      else getBrowser().queueMicrotask(runReaction);
    });
  }

  catch(onRejected?: Handler): VirtualPromise {
    return this.then(undefined, onRejected);
  }

  /** The native method would wrap a promise that `onSettled` returns, and take two more microtasks. */
  finally(onSettled?: () => unknown): VirtualPromise {
    if (typeof onSettled !== 'function') return this.then();
    return this.then(
      (value) => VirtualPromise.resolve(onSettled()).then(() => value),
      (reason) =>
        VirtualPromise.resolve(onSettled()).then(() => {
          throw reason;
        }),
    );
  }
}

// The native `all`, `race`, `reject` and the rest work with any such class.
Object.setPrototypeOf(VirtualPromise, Promise);

// Runs the generators to which `async` functions are compiled. Each step takes as many microtasks
// as the specification says.

import { VirtualPromise } from './promise';

type Method = 'next' | 'throw' | 'return';
type Body = Generator<unknown, unknown, unknown>;
type Step = IteratorResult<unknown, unknown>;
type AnyIterable = Partial<AsyncIterable<unknown> & Iterable<unknown>>;
type AnyIterator = Partial<Record<Method, (argument: unknown) => unknown>>;
type Callback = (value: unknown) => void;

/** What `await` yields, to tell it from an async generator's own `yield`. */
class Awaited {
  constructor(readonly value: unknown) {}
}

/** What an async generator's `yield*` yields. */
class Delegation {
  constructor(readonly iterator: AnyIterator) {}
}

function awaitValue(value: unknown, onValue: Callback, onError: Callback): void {
  VirtualPromise.resolve(value).then(onValue, onError);
}

/** Resumes `body` across its awaits, up to its next result. */
function resumeBody(
  body: Body,
  [method, argument]: [Method, unknown?],
  onResult: (result: Step) => void,
  onError: Callback,
): void {
  let result: Step;
  try {
    result = body[method](argument);
  } catch (error) {
    return onError(error);
  }
  if (!(result.value instanceof Awaited)) return onResult(result);
  awaitValue(
    result.value.value,
    (value) => resumeBody(body, ['next', value], onResult, onError),
    (error) => resumeBody(body, ['throw', error], onResult, onError),
  );
}

function runFunction(body: Body): VirtualPromise {
  return new VirtualPromise((resolve, reject) =>
    resumeBody(body, ['next'], ({ value }) => resolve(value), reject),
  );
}

/** Wraps a synchronous iterator so that each of its values is awaited. */
function getAsyncIterator(iterable: AnyIterable): AnyIterator {
  const asyncIterator = iterable?.[Symbol.asyncIterator]?.();
  if (asyncIterator) return asyncIterator;
  const iterator = iterable?.[Symbol.iterator]?.();
  if (!iterator) throw new TypeError(`${typeof iterable} is not iterable`);
  const wrapMethod = (method: Method) => (argument: unknown) =>
    new VirtualPromise((resolve, reject) => {
      if (!iterator[method] && method === 'throw') throw argument;
      if (!iterator[method]) return resolve({ value: argument, done: true });
      const { value, done } = iterator[method](argument);
      awaitValue(value, (awaited) => resolve({ value: awaited, done }), reject);
    });
  return { next: wrapMethod('next'), throw: wrapMethod('throw'), return: wrapMethod('return') };
}

function runGenerator(body: Body): object {
  const requests: { method: Method; argument: unknown; resolve: Callback; reject: Callback }[] = [];
  let delegate: AnyIterator | undefined;

  function settleRequest(outcome: 'resolve' | 'reject', value: unknown): void {
    requests.shift()![outcome](value);
    if (requests.length > 0) startRequest();
  }

  function handleResult(result: Step): void {
    if (!(result.value instanceof Delegation)) return settleRequest('resolve', result);
    delegate = result.value.iterator;
    resumeGenerator('next', undefined);
  }

  function leaveDelegate(method: Method, argument: unknown): void {
    delegate = undefined;
    resumeBody(body, [method, argument], handleResult, (error) => settleRequest('reject', error));
  }

  function resumeGenerator(method: Method, argument: unknown): void {
    if (!delegate?.[method]) return leaveDelegate(method, argument);
    const handleError: Callback = (error) => leaveDelegate('throw', error);
    const handleStep: Callback = (step) => {
      const { value, done } = Object(step) as Step;
      if (done) leaveDelegate(method === 'return' ? method : 'next', value);
      else settleRequest('resolve', { value, done: false });
    };
    try {
      awaitValue(delegate[method](argument), handleStep, handleError);
    } catch (error) {
      handleError(error);
    }
  }

  function startRequest(): void {
    const [{ method, argument }] = requests;
    if (method !== 'return') return resumeGenerator(method, argument);
    awaitValue(
      argument,
      (value) => resumeGenerator('return', value),
      (error) => resumeGenerator('throw', error),
    );
  }

  const createMethod = (method: Method) => (argument?: unknown) =>
    new VirtualPromise((resolve, reject) => {
      if (requests.push({ method, argument, resolve, reject }) === 1) startRequest();
    });
  const generator = {
    next: createMethod('next'),
    throw: createMethod('throw'),
    return: createMethod('return'),
    [Symbol.asyncIterator]: () => generator,
  };
  return generator;
}

/** The position of a `for await` loop. */
class AsyncCursor {
  value: unknown;
  /** Whether leaving the loop must call the iterator's `return`. */
  isOpen = false;

  constructor(private readonly iterator: AnyIterator) {}

  next(): unknown {
    this.isOpen = false;
    return this.iterator.next!(undefined);
  }

  /** Returns whether `step` has a value. */
  accept(step: Step): boolean {
    if (step.done) return false;
    this.value = step.value;
    this.isOpen = this.iterator.return !== undefined;
    return true;
  }

  close(): unknown {
    return this.iterator.return!(undefined);
  }
}

export const ASYNC_HELPERS = {
  wait: (value: unknown) => new Awaited(value),
  delegate: (iterable: AnyIterable) => new Delegation(getAsyncIterator(iterable)),
  iterate: (iterable: AnyIterable) => new AsyncCursor(getAsyncIterator(iterable)),
  runFunction,
  runGenerator,
};

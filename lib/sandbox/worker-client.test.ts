import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { WorkerClient } from './worker-client';

const logs = { lines: [], dropped: 0 };
const ALIVE = { type: 'alive' };
const UNREADABLE = Symbol();
const done = (output) => ({ type: 'done', output, logs });

/** Each script is one worker's way of answering a job. */
function createClient(...scripts) {
  const stopped = [];
  let started = 0;
  const client = new WorkerClient(async () => {
    const index = started++;
    const say = (data) => (data === UNREADABLE ? port.onmessageerror : port.onmessage)?.({ data });
    const port = {
      postMessage: (request) => (request.sources ? say({ type: 'ready' }) : scripts[index](say)),
    };
    return { port, stop: () => stopped.push(index) };
  }, {});
  const run = () => client.run({}, z.number()).catch((error) => error.problem.kind);
  return { run, stopped, client };
}

const answers = (say) => [ALIVE, done(7)].forEach(say);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a silent worker is ended within a second, and the next job gets a new one', async () => {
  const { run, stopped } = createClient((say) => say(ALIVE), answers);
  const first = run();
  await vi.advanceTimersByTimeAsync(900);
  expect(stopped).toEqual([0]);
  expect([await first, await run()]).toEqual(['hang', 7]);
});

test('a slow worker that shows progress is left alone, though not for ever', async () => {
  const slow = (ms) => (say) => {
    setInterval(() => say(ALIVE), 400);
    setTimeout(() => say(done(7)), ms);
  };
  const results = [createClient(slow(4000)).run(), createClient(slow(60_000)).run()];
  await vi.advanceTimersByTimeAsync(6000);
  expect(await Promise.all(results)).toEqual([7, 'hang']);
});

test.each([
  [[100], 700],
  [[3_000, 100], 700],
  [[3_000, 1_000], 2_000],
  [[6_000, 6_000], 5_000],
])(
  'after warm-up jobs of %j ms, a job is ended after %i ms of silence',
  async (durations, timeoutMs) => {
    const remaining = [...durations];
    const { run, client, stopped } = createClient((say) => {
      say(ALIVE);
      if (remaining.length > 0) setTimeout(() => say(done(7)), remaining.shift());
    });
    void client.warmUp({});
    await vi.advanceTimersByTimeAsync(15_000);
    const result = run();
    await vi.advanceTimersByTimeAsync(timeoutMs - 100);
    expect(stopped).toEqual([]);
    await vi.advanceTimersByTimeAsync(300);
    expect(stopped).toEqual([0]);
    expect(await result).toBe('hang');
  },
);

test('the worker that replaces a hung one warms up too', async () => {
  const slowAtFirst = (later) => {
    const durations = [3_000, 10];
    return (say) => {
      if (durations.length === 0) return later(say);
      say(ALIVE);
      setTimeout(() => say(done(0)), durations.shift());
    };
  };
  const { run, client } = createClient(
    slowAtFirst((say) => say(ALIVE)),
    slowAtFirst(answers),
  );
  void client.warmUp({});
  const results = Promise.all([run(), run()]);
  await vi.advanceTimersByTimeAsync(8_000);
  expect(await results).toEqual(['hang', 7]);
});

test('time in which the page did not run is not held against the worker', async () => {
  let say;
  const result = createClient((own) => (say = own)(ALIVE)).run();
  await vi.advanceTimersByTimeAsync(0);
  vi.setSystemTime(Date.now() + 3_600_000);
  await vi.advanceTimersByTimeAsync(100);
  say(done(7));
  expect(await result).toBe(7);
});

test('a job that a jammed worker never began is given to a new one', async () => {
  const result = createClient(() => {}, answers).run();
  await vi.advanceTimersByTimeAsync(2500);
  expect(await result).toBe(7);
});

test('a job whose reply the browser could not read is run again', async () => {
  expect(await createClient((say) => [ALIVE, UNREADABLE].forEach(say), answers).run()).toBe(7);
});

test('a job is sent without waiting for the one before it, and gets its own answer', async () => {
  const waiting = [];
  const { run, stopped } = createClient((say) => waiting.push(say));
  const results = [run(), run()];
  await vi.advanceTimersByTimeAsync(0);
  expect(waiting).toHaveLength(2);
  [ALIVE, done(1), ALIVE, done(2)].forEach(waiting[0]);
  expect(await Promise.all(results)).toEqual([1, 2]);
  expect(stopped).toEqual([]);
});

test('a job that hangs is ended, with no blame on the job sent after it', async () => {
  let jobCount = 0;
  const { run, stopped } = createClient((say) => jobCount++ === 0 && say(ALIVE), answers);
  const results = [run(), run()];
  await vi.advanceTimersByTimeAsync(900);
  expect(stopped).toEqual([0]);
  expect(await Promise.all(results)).toEqual(['hang', 7]);
});

test.each([
  ['nonsense', 'hello'],
  ['the wrong output', done('<script>')],
  ['too many lines', { ...done(7), logs: { lines: Array(51).fill(''), dropped: 0 } }],
  ['an unknown problem', { type: 'failed', problem: { kind: 'site.footer' }, logs }],
])('a worker that answers with %s is ended', async (_, reply) => {
  const { run, stopped } = createClient((say) => say(reply));
  expect(await run()).toBe('bad-reply');
  expect(stopped).toEqual([0]);
});

test.each([
  ['stop', 7],
  ['release', 'unavailable'],
])('%s ends the worker and fails its job, and the next job gives %s', async (method, expected) => {
  const { run, client, stopped } = createClient((say) => say(ALIVE), answers);
  const result = run();
  await vi.advanceTimersByTimeAsync(10);
  client[method]();
  expect(stopped).toEqual([0]);
  expect([await result, await run()]).toEqual(['hang', expected]);
});

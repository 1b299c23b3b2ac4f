// One instance's clock, timers, microtasks, listeners and random generator.

import { CodeError } from '../problem';
import { LOOP_TIMEOUT_MS } from '../loop-guard';
import { activateBrowser, type BrowserContext } from './context';
import { VirtualPromise } from './promise';

export type Callback = (...args: unknown[]) => unknown;

/** `owner` is the top-level statement that led to it. An edit of that statement removes it. */
interface Owned {
  owner?: string;
}

interface Timer extends Owned {
  id: number;
  dueMs: number;
  intervalMs?: number;
  nesting: number;
  /** A function, or the name of a method of `target`. */
  callback: Callback | string;
  target?: object;
  args: unknown[];
}

export interface Listener extends Owned {
  target: 'canvas' | 'document' | 'window';
  callback: Callback | { handleEvent: Callback };
  once?: boolean;
  /** It was assigned to a property such as `onclick`. */
  isProperty?: boolean;
}

/** All of it is part of each snapshot. */
export interface BrowserState {
  nowMs: number;
  random: { seed: number };
  lastId: number;
  /** The next one comes last. */
  timers: Timer[];
  listeners: Record<string, Listener[]>;
  touches: Map<number, object>;
  isShiftDown?: boolean;
  /** What the code assigned to `window`. */
  globals: Record<string, unknown>;
}

const FRAME_MS = 1000 / 60;
/** As in the HTML standard, timers nested deeper than this wait at least `MIN_NESTED_DELAY_MS`. */
const MAX_NESTING = 5;
const MIN_NESTED_DELAY_MS = 4;
/** Sums of tick lengths such as 1000/60 fall a little short of the time that they should reach. */
const TOLERANCE_MS = 1e-6;
const MICROTASKS_PER_CLOCK_READ = 1024;

export class Browser implements BrowserContext {
  state: BrowserState;
  readonly rejections = new Set<VirtualPromise>();
  owner?: string;
  /** The size of the last picture or pointer event, in CSS pixels. */
  viewport = { width: 1, height: 1, pixelRatio: 1 };
  /** Outside the rules, random numbers come from here, so that drawing cannot change the run. */
  displayRandom?: { seed: number };
  private microtasks: (() => void)[] = [];
  private depth = 0;
  private nesting = 0;

  constructor(
    seed: number,
    readonly epochMs: number,
    readonly host: { now(): number; warn(text: string): void; context: CanvasRenderingContext2D },
  ) {
    const random = { seed: Math.imul(seed, 0x9e3779b1) };
    this.state = {
      nowMs: 0,
      random,
      lastId: 0,
      timers: [],
      listeners: {},
      touches: new Map(),
      globals: {},
    };
  }

  get nowMs(): number {
    return this.state.nowMs;
  }

  /** Runs one task, and then its microtasks. Throws the reason of an unhandled rejection. */
  runTask<Value>(task: () => Value): Value {
    const previous = activateBrowser(this);
    this.depth += 1;
    try {
      const value = task();
      if (this.depth === 1) this.drainMicrotasks();
      return value;
    } finally {
      this.depth -= 1;
      activateBrowser(previous);
    }
  }

  drainMicrotasks(): void {
    let [count, startMs] = [0, Infinity];
    while (this.microtasks.length > 0) {
      const batch = this.microtasks;
      this.microtasks = [];
      for (const microtask of batch) {
        microtask();
        if (++count % MICROTASKS_PER_CLOCK_READ > 0) continue;
        startMs = Math.min(startMs, this.host.now());
        if (this.host.now() - startMs > LOOP_TIMEOUT_MS) throw new CodeError({ kind: 'hang' });
      }
    }
    if (this.rejections.size === 0) return;
    const [{ value }] = this.rejections;
    this.rejections.clear();
    throw value;
  }

  /** Mulberry32, which has one word of state and costs about as much as the native generator. */
  nextRandom(): number {
    const generator = this.displayRandom ?? this.state.random;
    let bits = (generator.seed = (generator.seed + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Moves the clock on, and fires each timer at its own time. */
  advanceClock(elapsedMs: number): void {
    const { state } = this;
    const endMs = state.nowMs + elapsedMs;
    while ((state.timers.at(-1)?.dueMs ?? Infinity) <= endMs + TOLERANCE_MS) {
      const timer = state.timers.pop()!;
      const { callback, target, args, intervalMs } = timer;
      state.nowMs = Math.max(state.nowMs, timer.dueMs);
      [this.owner, this.nesting] = [timer.owner, timer.nesting];
      if (intervalMs !== undefined) this.addTimer(timer, intervalMs);
      Reflect.apply(
        typeof callback === 'string' ? Reflect.get(target!, callback) : callback,
        target,
        args,
      );
      this.drainMicrotasks();
    }
    [this.owner, this.nesting, state.nowMs] = [undefined, 0, endMs];
  }

  setTimer(callback: unknown, delay: unknown, args: unknown[], repeats: boolean): number {
    if (typeof callback !== 'function') return 0;
    const delayMs = Math.max(0, Number(delay) | 0);
    const timer = { id: this.createId(), callback: callback as Callback, args };
    return this.addTimer({ ...timer, intervalMs: repeats ? delayMs : undefined }, delayMs);
  }

  requestFrame(callback: Callback): number {
    const dueMs = (Math.floor((this.nowMs + TOLERANCE_MS) / FRAME_MS) + 1) * FRAME_MS;
    const id = this.createId();
    this.insertTimer({ id, callback, args: [dueMs], dueMs, nesting: 0, owner: this.owner });
    return id;
  }

  clearTimer(id: unknown): void {
    const index = this.state.timers.findIndex((timer) => timer.id === id);
    if (index >= 0) this.state.timers.splice(index, 1);
  }

  /** The state without the timers and listeners that these top-level statements led to. */
  omitOwners(owners: Set<string | undefined>): BrowserState {
    const { state } = this;
    const isKept = ({ owner }: Owned) => !owners.has(owner);
    const listeners = Object.entries(state.listeners).map(([type, all]) => [
      type,
      all.filter(isKept),
    ]);
    return {
      ...state,
      timers: state.timers.filter(isKept),
      listeners: Object.fromEntries(listeners),
    };
  }

  queueMicrotask(callback: () => void): void {
    this.microtasks.push(callback);
  }

  scheduleCall(target: object, method: string, delayMs: number): void {
    this.addTimer({ id: this.createId(), callback: method, target, args: [] }, delayMs);
  }

  resolvePromise<Value>(value?: Value): PromiseLike<Value> {
    return VirtualPromise.resolve(value) as unknown as PromiseLike<Value>;
  }

  warn(message: string): void {
    this.host.warn(message);
  }

  createId(): number {
    return ++this.state.lastId;
  }

  private addTimer(timer: Omit<Timer, 'dueMs' | 'nesting'>, delayMs: number): number {
    const { owner, nesting } = this;
    const dueMs = this.nowMs + Math.max(delayMs, nesting > MAX_NESTING ? MIN_NESTED_DELAY_MS : 0);
    this.insertTimer({ ...timer, dueMs, owner, nesting: nesting + 1 });
    return timer.id;
  }

  private insertTimer(timer: Timer): void {
    const { timers } = this.state;
    timers.splice(timers.findLastIndex(({ dueMs }) => dueMs > timer.dueMs) + 1, 0, timer);
  }
}

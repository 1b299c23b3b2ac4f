type Callback = (nowMs: number) => void;

interface Timer {
  callback: () => void;
  dueMs: number;
  everyMs?: number;
}

/** A browser's timers and frame requests, which run only when their owner says so. */
export class Timers {
  nowMs = 0;
  private lastId = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly requests = new Map<number, Callback>();

  /** To put in place of the real ones. */
  readonly globals = {
    setTimeout: (callback: () => void, ms?: number) => this.add(callback, Number(ms) || 0, false),
    setInterval: (callback: () => void, ms?: number) => this.add(callback, Number(ms) || 0, true),
    clearTimeout: (id: number) => void this.timers.delete(id),
    clearInterval: (id: number) => void this.timers.delete(id),
    requestAnimationFrame: (callback: Callback) => {
      this.requests.set(++this.lastId, callback);
      return this.lastId;
    },
    cancelAnimationFrame: (id: number) => void this.requests.delete(id),
  };

  /** How many callbacks are waiting. A running loop has one. */
  get waiting(): number {
    return this.timers.size + this.requests.size;
  }

  /** Runs each timer that is due, once: like a browser's, a late interval does not catch up. */
  fire(): void {
    for (const [id, timer] of [...this.timers]) {
      if (timer.dueMs > this.nowMs || !this.timers.has(id)) continue;
      const { callback, everyMs } = timer;
      if (everyMs === undefined) this.timers.delete(id);
      else timer.dueMs = Math.max(timer.dueMs + everyMs, this.nowMs);
      callback();
    }
  }

  /** Runs the frame requests made so far. Those that they make wait for the next refresh. */
  refresh(): void {
    for (const [id, callback] of [...this.requests]) {
      if (this.requests.delete(id)) callback(this.nowMs);
    }
  }

  clear(): void {
    this.timers.clear();
    this.requests.clear();
  }

  private add(callback: () => void, ms: number, repeats: boolean): number {
    const everyMs = repeats ? ms : undefined;
    this.timers.set(++this.lastId, { callback, dueMs: this.nowMs + ms, everyMs });
    return this.lastId;
  }
}

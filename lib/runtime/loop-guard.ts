// The loop guard only names the line of a runaway loop. The page's watchdog is the protection.

import { CodeError, type SourceLocation } from './problem';

/** Under the half second for which a tab is known to survive a loop that allocates. */
export const LOOP_TIMEOUT_MS = 430;
/** One gap between two checks counts for no more than this, since the machine may have frozen. */
const MAX_GAP_MS = 150;
const MAX_BUDGET = 2 ** 16;
const HEARTBEAT_INTERVAL_MS = 100;

/** The loops of one evaluation of a module. */
export interface LoopMonitor {
  /** For each loop, how many iterations it runs between two checks. */
  budgets: Int32Array;
  /** Returns how long this execution of the loop has run, given its previous result. */
  checkLoop(index: number, elapsedMs?: number): number;
}

export class LoopGuard {
  /** Set once a loop is stopped, so that a `catch` in the reader's code cannot hide it. */
  error: CodeError | null = null;
  private taskId = 0;
  private depth = 0;
  private lastHeartbeatMs = -Infinity;

  constructor(
    readonly now: () => number,
    private readonly sendHeartbeat: () => void = () => {},
  ) {}

  /** A loop that waits for a later task, by `await` or `yield`, is timed afresh there. */
  beginTask(): void {
    this.error = null;
    this.taskId += 1;
  }

  runTask<Value>(task: () => Value): Value {
    if (this.depth++ === 0) this.beginTask();
    try {
      const value = task();
      if (this.error) throw this.error;
      return value;
    } catch (error) {
      throw this.error ?? error;
    } finally {
      this.depth -= 1;
    }
  }

  /** Tells the watchdog that the site's own code has control. */
  reportProgress(): void {
    const nowMs = this.now();
    if (nowMs - this.lastHeartbeatMs < HEARTBEAT_INTERVAL_MS) return;
    this.lastHeartbeatMs = nowMs;
    this.sendHeartbeat();
  }

  createMonitor(locations: (SourceLocation | undefined)[]): LoopMonitor {
    const budgets = new Int32Array(locations.length).fill(1);
    const lastChecks = locations.map(() => ({ atMs: 0, taskId: -1 }));
    const checkLoop = (index: number, elapsedMs?: number): number => {
      if (this.error) throw this.error;
      const [last, nowMs] = [lastChecks[index], this.now()];
      const isFirst = elapsedMs === undefined || last.taskId !== this.taskId;
      const gapMs = nowMs - last.atMs;
      last.atMs = nowMs;
      last.taskId = this.taskId;
      if (isFirst) return 0;

      // Checks settle at about one a millisecond, and a short loop soon has none.
      const budget = budgets[index];
      budgets[index] = gapMs < 1 ? Math.min(2 * budget, MAX_BUDGET) : gapMs > 8 ? 1 : budget;
      const totalMs = elapsedMs + Math.min(gapMs, MAX_GAP_MS);
      if (totalMs <= LOOP_TIMEOUT_MS) return totalMs;
      throw (this.error = new CodeError({ kind: 'loop', ...locations[index] }));
    };
    return { budgets, checkLoop };
  }
}

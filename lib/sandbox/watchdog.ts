const BEAT_MS = 50;

export interface Watchdog {
  /** The worker showed that it is making progress. */
  feed(): void;
  stop(): void;
}

/**
 * Calls `onHang` after `silenceMs` without a sign of life, or `totalMs` in all. It counts its own
 * beats and never reads a clock, so time in which the page was frozen, throttled or asleep does not
 * count against the worker.
 */
export function startWatchdog(silenceMs: number, totalMs: number, onHang: () => void): Watchdog {
  let silent = 0;
  let total = 0;
  const stop = () => clearInterval(timer);
  const timer = setInterval(() => {
    silent += BEAT_MS;
    total += BEAT_MS;
    if (silent < silenceMs && total < totalMs) return;
    stop();
    onHang();
  }, BEAT_MS);
  return { feed: () => void (silent = 0), stop };
}

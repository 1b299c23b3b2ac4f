import type { WorkerHandle } from './frame';
import type { Reply, Request } from './protocol';
import { reply as replySchema } from './schemas';
import { startWatchdog, type Watchdog } from './watchdog';

/** Longer than the loop guard's timeout, so that the guard can name the line first. */
const SILENCE_TIMEOUT_MS = 700;
const JOB_TIMEOUT_MS = 5_000;
/** For the site's own code: starting up or warming up, and picking up a job. */
const START_TIMEOUT_MS = 20_000;
const PICK_UP_TIMEOUT_MS = 2_000;

/** With `unresponsive`, the worker never began the job, or the browser could not read its reply. */
export type Response =
  Exclude<Reply, { type: 'alive' }> | { type: 'hung' | 'unresponsive' | 'invalid-reply' };

interface PendingRequest {
  isJob: boolean;
  isTrusted: boolean;
  resolve(response: Response): void;
  hasStarted?: boolean;
}

/** The channel to one worker, which answers requests in order, under a watchdog. */
export class WorkerConnection {
  private readonly pending: PendingRequest[] = [];
  private watchdog?: Watchdog;
  private isClosed = false;
  private silenceTimeoutMs = SILENCE_TIMEOUT_MS;

  constructor(readonly worker: WorkerHandle) {
    worker.port.onmessage = ({ data }) => this.handleReply(replySchema.safeParse(data).data);
    worker.port.onmessageerror = () => this.settle({ type: 'unresponsive' });
  }

  /** A trusted job has none of a reader's code or data, so it can be slow but never stuck. */
  sendRequest(request: Request, isTrusted = false): Promise<Response> {
    if (this.isClosed) return Promise.resolve({ type: 'unresponsive' });
    return new Promise((resolve) => {
      if (this.pending.push({ isJob: 'job' in request, isTrusted, resolve }) === 1)
        this.watchNext();
      this.worker.port.postMessage(request);
    });
  }

  /**
   * The site's own picture took `durationMs`, which must not count against the reader's code.
   * Returns whether that raised the timeout.
   */
  allowFor(durationMs: number): boolean {
    this.silenceTimeoutMs = Math.min(JOB_TIMEOUT_MS, Math.max(SILENCE_TIMEOUT_MS, 2 * durationMs));
    return this.silenceTimeoutMs > SILENCE_TIMEOUT_MS;
  }

  /** Ends the worker, and gives this response to each pending request. */
  close(type: 'hung' | 'unresponsive'): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.watchdog?.stop();
    this.worker.stop();
    for (const { resolve } of this.pending.splice(0)) resolve({ type });
  }

  private watchNext(): void {
    const timeoutMs = this.pending[0].isJob ? PICK_UP_TIMEOUT_MS : START_TIMEOUT_MS;
    this.watchdog = startWatchdog(timeoutMs, timeoutMs, () =>
      this.settle({ type: 'unresponsive' }),
    );
  }

  private handleReply(reply: Reply | undefined): void {
    const [request] = this.pending;
    if (!request) return;
    if (reply?.type !== 'alive') return this.settle(reply ?? { type: 'invalid-reply' });
    if (request.hasStarted) return this.watchdog?.feed();
    request.hasStarted = true;
    this.watchdog?.stop();
    const [silenceMs, totalMs] = request.isTrusted
      ? [START_TIMEOUT_MS, START_TIMEOUT_MS]
      : [this.silenceTimeoutMs, JOB_TIMEOUT_MS];
    this.watchdog = startWatchdog(silenceMs, totalMs, () => this.settle({ type: 'hung' }));
  }

  private settle(response: Response): void {
    this.watchdog?.stop();
    this.pending.shift()?.resolve(response);
    if (this.pending.length > 0) this.watchNext();
  }
}

import type { ZodMiniType } from 'zod/mini';
import type { Logs } from '../runtime/console';
import { CodeError } from '../runtime/problem';
import type { Sources } from '../runtime/sources';
import { WorkerConnection, type Response } from './connection';
import type { WorkerHandle } from './frame';
import type { Job } from './protocol';

export interface JobRunner {
  /** Rejects with a `CodeError`. */
  run<Output>(job: Job, schema: ZodMiniType<Output>): Promise<Output>;
}

/** Runs jobs on one worker, in order. A worker that hangs is ended, and a new one takes its place. */
export class WorkerClient implements JobRunner {
  private connecting: Promise<WorkerConnection> | null = null;
  private connection?: WorkerConnection;
  private revealed?: WorkerConnection;
  private warmUpJob?: Job;
  private isReleased = false;

  constructor(
    private readonly startWorker: () => Promise<WorkerHandle>,
    private readonly sources: Sources,
    private readonly onLogs: (logs: Logs) => void = () => {},
  ) {}

  /**
   * Starts the worker. It, and each that replaces it, first does this job of shipped code. A worker's
   * first job takes many times as long as its second, and on a slow machine could pass for a hang.
   */
  async warmUp(job: Job): Promise<void> {
    this.warmUpJob = job;
    await this.connect().catch(() => {});
  }

  async run<Output>(job: Job, schema: ZodMiniType<Output>, canRetry = true): Promise<Output> {
    const connection = await this.connect();
    const response: Response = await connection.sendRequest({ job });
    if ('logs' in response) this.onLogs(response.logs);
    if (response.type === 'failed') {
      // Only ending the worker is sure to give the memory back.
      if (['leak', 'too-big'].includes(response.problem.kind)) this.discard(connection);
      throw new CodeError(response.problem);
    }
    const parsed = response.type === 'done' ? schema.safeParse(response.output) : undefined;
    if (parsed?.success) return parsed.data;

    this.discard(connection);
    // Earlier code had jammed the worker, or its reply was lost. This job is not to blame.
    if (response.type === 'unresponsive' && canRetry) return this.run(job, schema, false);
    const isSilent = response.type === 'hung' || response.type === 'unresponsive';
    throw new CodeError({ kind: isSilent ? 'hang' : 'bad-reply' });
  }

  /** Shows the present worker's canvas in place of the last one's. Returns false if it is on show. */
  revealCanvas(): boolean {
    const { connection } = this;
    if (connection === this.revealed) return false;
    this.revealed = connection;
    connection?.worker.reveal();
    return true;
  }

  /** Ends the worker, and fails its jobs. A later job starts another. */
  stop(): void {
    this.connection?.close('hung');
    void this.connecting?.then((connection) => connection.close('hung')).catch(() => {});
    this.connecting = null;
  }

  /** Ends the worker for good. */
  release(): void {
    this.isReleased = true;
    this.stop();
  }

  /** Ends a faulty worker. The jobs that wait behind the fault go to the next one. */
  private discard(connection: WorkerConnection): void {
    connection.close('unresponsive');
    if (connection !== this.connection) return;
    this.connecting = null;
    this.connection = undefined;
  }

  private connect(): Promise<WorkerConnection> {
    if (this.isReleased) return Promise.reject(new CodeError({ kind: 'unavailable' }));
    return (this.connecting ??= this.openConnection().catch(() => {
      this.connecting = null;
      throw new CodeError({ kind: 'unavailable' });
    }));
  }

  private async openConnection(): Promise<WorkerConnection> {
    this.connection = undefined;
    const connection = new WorkerConnection(await this.startWorker());
    this.connection = connection;
    let { type } = await connection.sendRequest({ sources: this.sources });
    for (
      let round = 0;
      round < 2 && this.warmUpJob && (type === 'ready' || type === 'done');
      round++
    ) {
      const startMs = performance.now();
      ({ type } = await connection.sendRequest({ job: this.warmUpJob }, true));
      // A first job includes compiling, so a slow one is timed again.
      if (!connection.allowFor(performance.now() - startMs)) break;
    }
    // A warm-up job that fails has still done its work.
    if (type === 'ready' || type === 'done' || type === 'failed') return connection;
    connection.close('hung');
    throw new Error('The worker did not start.');
  }
}

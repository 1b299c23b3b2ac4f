// The worker's side of the protocol. It knows no feature: each brings its own job handlers.

import { PendingAssetError } from '../runtime/browser/image';
import { LoopGuard } from '../runtime/loop-guard';
import { Runtime } from '../runtime/runtime';
import type { RuntimeSession } from '../runtime/runtime-session';
import { regionText, type Sources } from '../runtime/sources';
import type { Job, PixelBuffer, Reply } from './protocol';

/** What the host needs from the place where it runs. */
export interface HostEnvironment {
  sendHeartbeat(): void;
  now(): number;
  /** The stage's visible canvas, in the one worker that has it. */
  surface?: CanvasRenderingContext2D;
  scratch: CanvasRenderingContext2D;
  /** Copies the scratch canvas, for the job's output. */
  readPixels(): PixelBuffer;
}

/** What each job is given besides its input. */
export interface JobContext extends Omit<HostEnvironment, 'sendHeartbeat' | 'now'> {
  entry: string;
  runtime: Runtime;
  sessions: Map<number, RuntimeSession>;
}

export type JobHandlers = Record<string, (context: JobContext, input: never) => unknown>;

export class JobHost {
  private readonly runtime: Runtime;
  private readonly sessions = new Map<number, RuntimeSession>();

  constructor(
    sources: Sources,
    private readonly handlers: JobHandlers,
    private readonly environment: HostEnvironment,
  ) {
    this.runtime = new Runtime(sources, new LoopGuard(environment.now, environment.sendHeartbeat));
  }

  /** Compiles everything once, so that the first keystroke finds the compiler warm. */
  warmUp(): void {
    const { sources, moduleHost } = this.runtime;
    const ids = Object.keys(sources.regions).filter((id) => !sources.regions[id].unnamed);
    const edited = this.runtime.patchSources(
      Object.fromEntries(ids.map((id) => [id, regionText(sources, id)])),
    );
    for (const file of Object.keys(sources.files))
      moduleHost.compiler.compile(file, edited.unpatched);
    for (const file of edited.edited.keys()) moduleHost.compiler.compile(file, edited);
  }

  async run(job: Job): Promise<Reply> {
    const { runtime, sessions, environment } = this;
    const context = { ...environment, entry: job.entry, runtime, sessions };
    environment.sendHeartbeat();
    try {
      const output = this.handlers[job.name](context, job.input as never);
      return { type: 'done', output, logs: runtime.recorder.take() };
    } catch (error) {
      if (!(error instanceof PendingAssetError)) {
        return { type: 'failed', problem: runtime.diagnose(error), logs: runtime.recorder.take() };
      }
      // An image loads in no game time, so the job starts again once it is decoded.
      runtime.recorder.take();
      await error.ready;
      return this.run(job);
    }
  }
}

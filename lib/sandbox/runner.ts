import type { Replay } from '../engine/event-log';
import { fitCanvas, type Screen } from '../engine/paint';
import type { Runner } from '../engine/runner';
import type { Action, ActionOptions, ActionResult } from '../engine/session-protocol';
import type { ZodMiniType } from 'zod/mini';
import { CodeError } from '../runtime/problem';
import type { PixelBuffer } from './protocol';
import { anyOutput, executionOutput } from './schemas';
import type { ExecuteInput } from './session-jobs';
import type { JobRunner } from './worker-client';

export function showPicture(
  context: CanvasRenderingContext2D,
  { pixels, width }: PixelBuffer,
  screen: Screen,
): void {
  fitCanvas(context, screen);
  context.putImageData(new ImageData(pixels, width), 0, 0);
}

/** The worker's own visible canvas, or a figure's canvas in the page. */
type Target = { onPicture(): void } | CanvasRenderingContext2D | undefined;

let lastSessionId = 0;

/** Runs a game in a session of the sandbox. If its worker is ended, the next one gets the log. */
export class SandboxRunner implements Runner {
  readonly ownsCanvas = true;
  private readonly sessionId = ++lastSessionId;
  private loadedReplay?: Replay;

  constructor(
    private readonly client: JobRunner,
    private readonly entry: string,
    private readonly target?: Target,
  ) {}

  async execute(
    replay: Replay,
    action: Action,
    options: ActionOptions = {},
    signal?: AbortSignal,
  ): Promise<ActionResult> {
    const { client, entry, sessionId, target } = this;
    const isSurface = target && 'onPicture' in target;
    for (let loadCount = 0; ; signal?.throwIfAborted()) {
      const isLoaded = replay === this.loadedReplay;
      // A worker that keeps losing the session is not to be believed.
      if (!isLoaded && ++loadCount > 2) throw new CodeError({ kind: 'bad-reply' });
      this.loadedReplay = replay;
      const input: ExecuteInput = {
        sessionId,
        replay: isLoaded ? undefined : replay,
        action,
        options,
        target: isSurface ? 'surface' : target ? 'pixels' : 'none',
      };
      const output = await client.run({ name: 'execute', entry, input }, executionOutput);
      if (output === 'unknown-session') this.loadedReplay = undefined;
      if (typeof output === 'string') continue;

      if (options.screen && !output.isUnpatchable && target) {
        if (!isSurface) showPicture(target, output.picture!, options.screen);
        else target.onPicture();
      }
      return output;
    }
  }

  /** Runs a feature's job, whose input names this runner's session. */
  runSessionJob<Output>(name: string, input: object, schema: ZodMiniType<Output>): Promise<Output> {
    const { entry, sessionId } = this;
    return this.client.run({ name, entry, input: { ...input, sessionId } }, schema);
  }

  fork(context?: CanvasRenderingContext2D): Runner {
    return new SandboxRunner(this.client, this.entry, context);
  }

  close(): void {
    if (!this.loadedReplay) return;
    this.loadedReplay = undefined;
    const job = { name: 'close', entry: this.entry, input: this.sessionId };
    this.client.run(job, anyOutput).catch(() => {});
  }
}

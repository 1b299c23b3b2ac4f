// The half of editing that loads on demand: the sandbox's workers, and hot swaps into them.

import { createReplay } from '../engine/event-log';
import type { Player } from '../engine/player';
import type { Logs } from '../runtime/console';
import type { Sources } from '../runtime/sources';
import { SandboxFrame, WorkerScript } from '../sandbox/frame';
import { SandboxRunner } from '../sandbox/runner';
import type { ExecuteInput } from '../sandbox/session-jobs';
import { WorkerClient } from '../sandbox/worker-client';
import { HotSwap, type SwapEvents } from './hot-swap';

export class WorkerPool {
  private readonly script: WorkerScript;
  private readonly hiddenFrame: SandboxFrame;
  private readonly clients = new Set<WorkerClient>();
  private readonly clientsByKind = new Map<string, WorkerClient>();
  private readonly stages = new Map<Player, { client: WorkerClient; frame: SandboxFrame }>();

  constructor(
    private readonly sources: Sources,
    workerUrl: string,
  ) {
    this.script = new WorkerScript(workerUrl);
    this.hiddenFrame = new SandboxFrame(this.script);
  }

  /** A worker of its own, for jobs that must not hold up the others. */
  createClient(
    onLogs?: (logs: Logs) => void,
    extraFiles: Sources['files'] = {},
    frame = this.hiddenFrame,
  ): WorkerClient {
    const sources = {
      regions: this.sources.regions,
      files: { ...extraFiles, ...this.sources.files },
    };
    const client = new WorkerClient(() => frame.startWorker(), sources, onLogs);
    this.clients.add(client);
    return client;
  }

  /** The worker that all jobs of one kind share. The first call sets it up. */
  getSharedClient(kind: string, ...options: Parameters<WorkerPool['createClient']>): WorkerClient {
    if (!this.clientsByKind.has(kind)) this.clientsByKind.set(kind, this.createClient(...options));
    return this.clientsByKind.get(kind)!;
  }

  /** Ends a worker for good. */
  release(client: WorkerClient): void {
    client.release();
    this.clients.delete(client);
  }

  /** Gives a stage a worker, whose canvas lies over the page's. */
  async connect(
    player: Player,
    entry: string,
    events: SwapEvents & { onLogs(logs: Logs): void },
  ): Promise<HotSwap> {
    const frame = new SandboxFrame(this.script, player.output.context.canvas);
    const client = this.createClient(events.onLogs, {}, frame);
    this.stages.set(player, { client, frame });
    const input: ExecuteInput = {
      sessionId: 0,
      replay: createReplay({ seed: 1, settings: {} }, {}),
      action: { type: 'swap', code: {} },
      options: { screen: player.screen },
      target: 'none',
    };
    await client.warmUp({ name: 'execute', entry, input });
    function onPicture(): void {
      // WebKit may not show a new canvas until it is drawn on a second time.
      if (client.revealCanvas()) requestAnimationFrame(() => void player.resize(player.screen));
    }
    const runner = new SandboxRunner(client, entry, { onPicture });
    return new HotSwap(player, runner, events);
  }

  disconnect(player: Player): void {
    const stage = this.stages.get(player);
    if (stage) this.release(stage.client);
    stage?.frame.remove();
    this.stages.delete(player);
  }

  /** Ends every worker, and with it all that its code did. The next jobs start new ones. */
  clear(): void {
    for (const client of this.clients) client.stop();
  }

  close(): void {
    for (const player of this.stages.keys()) this.disconnect(player);
    for (const client of this.clients) this.release(client);
    this.hiddenFrame.remove();
  }
}

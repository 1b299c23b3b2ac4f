import type { Replay, Snapshot } from './event-log';
import type { Game } from './game';
import { createShippedInstance } from './instance';
import { paint } from './paint';
import { getTiming, Session } from './session';
import { describeGame, readPaths } from './session-protocol';
import type { Action, ActionOptions, ActionResult } from './session-protocol';
import type { Moment } from './simulation';
import { collectSounds } from './sound';

/** Executes one run at a time, in the page or in the sandbox, and draws it on one canvas. */
export interface Runner {
  /** It draws on a canvas of its own, over the page's. */
  readonly ownsCanvas: boolean;
  /** Rejects when the code fails. The run is then as it was before the action. */
  execute(
    replay: Replay,
    action: Action,
    options?: ActionOptions,
    signal?: AbortSignal,
  ): Promise<ActionResult>;
  /** Another runner in the same place, for a figure. */
  fork(context?: CanvasRenderingContext2D): Runner;
  close(): void;
}

/** Posting more snapshots than this would delay the first edit. */
const MAX_EXPORTED_SNAPSHOTS = 12;

/** Runs the shipped code, in the page. */
export class PageRunner implements Runner {
  readonly ownsCanvas = false;
  private session?: Session;
  private loadedReplay?: Replay;
  private cachedScenery?: unknown;

  constructor(
    private readonly game: Game,
    private readonly context?: CanvasRenderingContext2D,
  ) {}

  /** The moment on show. */
  get moment(): Moment {
    return this.session!.instance.moment;
  }

  get scenery(): unknown {
    return (this.cachedScenery ??= this.game.createScenery?.());
  }

  async execute(
    replay: Replay,
    action: Action,
    { screen, observedPaths }: ActionOptions = {},
    signal?: AbortSignal,
  ): Promise<ActionResult> {
    const { game, context } = this;
    const session = this.loadSession(replay);
    try {
      while (!session.prepare(action)) {
        await new Promise((resolve) => setTimeout(resolve));
        signal?.throwIfAborted();
      }
      const { value: events, sounds } = collectSounds(() => session.execute(action));
      const { moment } = session.instance;
      const { state } = moment;
      if (screen && context) paint(context, screen, game, moment, this.scenery);
      const isPast = action.type === 'seek' && action.target !== 'end';
      return {
        timing: getTiming(moment),
        retainedCount: isPast ? replay.entries.length : session.commit(events),
        checkpoint: isPast ? undefined : session.takeLogCheckpoint(),
        events,
        sounds,
        hud: game.hud(state),
        outcome: game.outcome(state),
        observed: readPaths(state, observedPaths),
        definition: describeGame(game),
      };
    } catch (error) {
      session.invalidate();
      throw error;
    }
  }

  /** Snapshots from which the sandbox can take over the loaded run. */
  exportSnapshots(): Snapshot[] {
    const session = this.session!;
    session.takeSnapshot();
    const portable = session.snapshots.all.filter(({ heap }) => heap.isPortable);
    const stride = Math.ceil(portable.length / MAX_EXPORTED_SNAPSHOTS);
    return portable.filter((_, index) => (portable.length - 1 - index) % stride === 0);
  }

  fork(context?: CanvasRenderingContext2D): Runner {
    return new PageRunner(this.game, context);
  }

  close(): void {
    this.session = this.loadedReplay = undefined;
  }

  private loadSession(replay: Replay): Session {
    if (replay !== this.loadedReplay) {
      this.loadedReplay = replay;
      this.session = new Session(replay, (config, _code, snapshot) =>
        createShippedInstance(this.game, config, snapshot),
      );
    }
    return this.session!;
  }
}

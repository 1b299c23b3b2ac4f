import { CommandQueue } from './command-queue';
import { isPress } from './controls';
import { skipUnchanged } from './display';
import { hasEdits, type Overlays, type Replay, type UserInput } from './event-log';
import type { Settings } from './game';
import type { Frame, Screen } from './paint';
import { Playback, type CodeProvider, type RestartOptions } from './playback';
import { findFinalSettings } from './replay-settings';

interface LoadOptions {
  /** The tick to show. By default, the last. */
  tick?: number;
  /** Plays on from that tick, and pauses at the end of the replay. */
  play?: boolean;
  /** The replay has no code and no state of its own, so the page may execute it. */
  isTrusted?: boolean;
  /** On a stage with no edits, the replay's own code stays, and does not give way to the shipped code. */
  keepsCode?: boolean;
  signal?: AbortSignal;
}

/** Moves the game, state and all, to other code. If an edit fails, rejects and changes nothing. */
export type ApplyCode = (code: Overlays) => Promise<void>;

/** The ways to change a run other than by playing it. */
export type GuardedCommand =
  'restart' | 'set-up' | 'step' | 'rewind' | 'autopilot' | 'speed' | 'setting' | 'edit';

/**
 * The page's half of a game: it turns what the reader does into steps of a run, and shows the
 * results. Commands take effect one at a time, in order.
 */
export class Player extends Playback {
  /** If set, it is asked first, and a refusal drops the command. A ranked run asks the reader. */
  consent?: (command: GuardedCommand) => Promise<boolean>;

  private readonly publish = skipUnchanged(this.output.onDisplay);
  private readonly watchers = new Set<() => void>();
  private readonly commands = new CommandQueue((task) => this.runCommand(task));
  private lastFrameMs: number | null = null;
  private pendingFrame?: Promise<void>;
  /** Lets the next command start while the frame under way is still in the sandbox. */
  private releaseQueue?: () => void;
  private closed = false;

  constructor(...parts: ConstructorParameters<typeof Playback>) {
    super(...parts);
    void this.abandon();
  }

  restart(options: RestartOptions = {}): Promise<void> {
    return this.addGuarded(options.settings || options.scene ? 'set-up' : 'restart', () =>
      this.startRun(this.run.code, options),
    );
  }

  /** Starts again with the shipped game, whatever code was running. */
  abandon(): Promise<void> {
    return this.commands.add(() => this.startRun({}, {}));
  }

  /** Starts a game that is ready, or resumes one that is paused. In the past, plays the recording. */
  play(): Promise<void> {
    return this.commands.add(() => this.resume());
  }

  pause(): Promise<void> {
    return this.commands.add(() => this.suspend());
  }

  togglePause(): Promise<void> {
    return this.commands.add(() =>
      this.display.status === 'running' ? this.suspend() : this.resume(),
    );
  }

  /** One tick forward, or back with `-1`. */
  step(ticks: 1 | -1 = 1): Promise<void> {
    return this.addGuarded(ticks < 0 ? 'rewind' : 'step', async () => {
      if (ticks < 0 || this.run.rewound) return this.pauseAt(this.run.shown.tick + ticks);
      if (this.display.status === 'over') return;
      this.update({ status: 'paused' });
      await this.advance('step');
    });
  }

  /** Shows a tick of the run so far. Nothing is lost until the reader takes over. */
  seek(tick: number): void {
    if (this.consent) void this.addGuarded('rewind', () => this.pauseAt(tick));
    else this.commands.replace('seek', () => this.pauseAt(tick));
  }

  /** Plays on from the moment on show, in place of what was recorded. */
  takeOver(): Promise<void> {
    return this.commands.add(async () => {
      await this.transferControl(false);
      this.resume();
    });
  }

  /** A press starts a game that is ready, and takes over from the autopilot or the recording. */
  input(input: UserInput): Promise<void> {
    return this.commands.add(async () => {
      const { status, autopilot } = this.display;
      if (status === 'over' || !this.controls.accepts(input)) return;
      const { rewound } = this.run;
      // A listener that a reader adds, for an effect, works beside the autopilot.
      const { handleKey, handlePointer } = this.game;
      const steers = 'button' in input || ('key' in input ? handleKey : handlePointer);
      const takesOver = rewound || (autopilot && steers);
      // A pointer that merely crosses the canvas takes nothing over.
      const isHover = 'pointer' in input && input.buttons === 0 && input.pointer !== 'up';
      if (isHover && (takesOver || status !== 'running')) return;
      if (takesOver) await this.transferControl(false);
      this.controls.add(input);
      if (isPress(input) && (status === 'ready' || rewound)) this.resume();
    });
  }

  setAutopilot(on: boolean): Promise<void> {
    return this.addGuarded(on && 'autopilot', () => this.transferControl(on));
  }

  setSpeed(speed: number): Promise<void> {
    return this.addGuarded(speed !== 1 && 'speed', () => this.update({ speed }));
  }

  changeSetting(setting: string, value: number): Promise<void> {
    return this.changeSettings({ [setting]: value });
  }

  /** Changes several settings at once, with one new picture. */
  changeSettings(settings: Settings): Promise<void> {
    return this.addGuarded('setting', async () => {
      this.update({ settings: { ...this.display.settings, ...settings }, fair: false });
      this.revision += 1;
      this.controls.addSettings(settings);
      if (this.display.status !== 'running') await this.redraw();
    });
  }

  /** Call once a screen refresh. A runner that is still busy gets the time with its next frame. */
  frame(nowMs: number): void {
    if (this.pendingFrame) return;
    this.commands.replace('frame', async () => {
      const { moving, speed } = this.display;
      const elapsedMs = (nowMs - (this.lastFrameMs ?? nowMs)) * speed;
      this.lastFrameMs = nowMs;
      if (!moving) return;
      if (!this.run.rewound) return this.advanceFrame(elapsedMs);
      const { timeMs, reserveMs } = this.run.shown;
      await this.showTarget({ timeMs: timeMs + reserveMs + elapsedMs });
      if (!this.run.rewound && !this.display.autopilot) this.suspend();
    });
  }

  /** Hands the game one very late frame, as a frozen page would. */
  stall(elapsedMs: number): Promise<void> {
    return this.addGuarded('set-up', async () => {
      this.update({ status: 'paused', fair: false });
      await this.advance(elapsedMs);
    });
  }

  resize(screen: Screen): Promise<void> {
    this.screen = { ...screen, overview: this.screen.overview };
    return this.commands.add(() => this.redraw());
  }

  setOverview(overview: Frame | undefined): void {
    if (JSON.stringify(overview) === JSON.stringify(this.screen.overview)) return;
    this.screen = { ...this.screen, overview };
    void this.commands.add(() => this.redraw());
  }

  /** Copies these fields of the state into `run.observed`, for a layer that the page draws. */
  observe(paths: string[]): Promise<void> {
    for (const path of paths) this.observedPaths.add(path);
    return this.commands.add(() => this.redraw());
  }

  connectCode(provider: CodeProvider): void {
    this.provider = provider;
  }

  /** Reports a failure of the reader's code that a layer met outside the run. */
  reportFailure(error: unknown): void {
    this.provider?.recoverFromError(error);
  }

  /** Changes the code as one command, however many tries it takes, so that no tick comes between. */
  swap(chooseCode: (applyCode: ApplyCode) => Promise<void>): Promise<void> {
    this.releaseQueue?.();
    return this.commands.add(() =>
      chooseCode((code) =>
        this.applyCode(code).catch((error) => {
          if (hasEdits(code)) throw error;
          // The shipped code cannot make sense of the state that an edit left behind.
          return this.startRun({}, {});
        }),
      ).finally(() => this.pendingFrame),
    );
  }

  /**
   * Shows a run that was played elsewhere. It can be rewound and taken over, but never counts as a
   * best score. If its code fails, this rejects and the stage keeps the run that it had.
   */
  load(
    replay: Replay,
    { tick, play, isTrusted, keepsCode, signal }: LoadOptions = {},
  ): Promise<void> {
    return this.addGuarded('set-up', async () => {
      this.suspend();
      const runner = isTrusted ? this.pageRunner : this.provider!.runner;
      await this.loadRun(runner, replay, findFinalSettings(this.definition, replay), {
        signal,
        keepsCode,
      });
      if (tick !== undefined) await this.pauseAt(tick);
      if (play) this.resume();
      this.provider?.handleRestart();
    });
  }

  /** Runs `task` between two commands, when the runner is at the position on show. */
  async query<Value>(task: () => Value | Promise<Value>): Promise<Value | undefined> {
    return this.commands.addUnwrapped(() => (this.closed ? undefined : task()));
  }

  /** Calls `watcher` after each command, frames included, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    if (this.run) watcher();
    return () => void this.watchers.delete(watcher);
  }

  /** Drops the commands that are waiting, and any that come later. */
  close(): void {
    this.closed = true;
  }

  /**
   * After a key press the browser draws a frame before it delivers any reply, so an edit does not wait
   * for this one's. The worker still executes both in order, and their results arrive in order.
   */
  private advanceFrame(elapsedMs: number): Promise<void> {
    const { runner, end } = this.run;
    const canOverlap = runner.ownsCanvas && end.tick > 0;
    const frame = this.advance(elapsedMs).finally(() => {
      this.pendingFrame = this.releaseQueue = undefined;
    });
    this.pendingFrame = frame;
    return new Promise((resolve, reject) => {
      if (canOverlap) this.releaseQueue = resolve;
      frame.then(resolve, reject);
    });
  }

  private addGuarded(
    command: GuardedCommand | false,
    task: () => void | Promise<void>,
  ): Promise<void> {
    if (!command || !this.consent) return this.commands.add(task);
    return this.consent(command).then((agreed) => (agreed ? this.commands.add(task) : undefined));
  }

  private async runCommand(task: () => void | Promise<void>): Promise<void> {
    if (this.closed) return;
    // Time that passed while the game stood still is not owed to it.
    if (!this.display.moving) this.lastFrameMs = null;
    await task();
    if (this.closed) return;
    const { rewound } = this.run;
    this.update({ moving: this.display.status === 'running' || this.isInFinale(), rewound });
    this.publish(this.display, this.lastFrameMs ?? 0);
    for (const watcher of this.watchers) watcher();
  }
}

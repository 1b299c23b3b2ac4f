import { Controls } from './controls';
import { FIRST_DISPLAY, type Display } from './display';
import { createReplay, findLastCode, hasEdits, isSameCode } from './event-log';
import type { Change, Overlays, Replay } from './event-log';
import type { Game, Settings } from './game';
import type { Screen } from './paint';
import { LogLimitError, Run } from './run';
import { PageRunner, type Runner } from './runner';
import { describeGame, type ActionResult, type SeekTarget } from './session-protocol';
import type { AdvanceOptions } from './simulation';
import type { SoundCommand } from './sound';

export interface PlayerOutput {
  context: CanvasRenderingContext2D;
  onDisplay(display: Display): void;
  onTick(tick: number): void;
  onSounds?(sounds: SoundCommand[]): void;
  /** The first picture waits for this, and so does every command. */
  prepare?(runner: PageRunner): Promise<void>;
}

export interface RestartOptions {
  seed?: number;
  scene?: string;
  settings?: Settings;
  autopilot?: boolean;
  play?: boolean;
}

/** The player's link to the reader's code. */
export interface CodeProvider {
  /** Where edited code runs. */
  runner: Runner;
  /** Given an error, arranges for other code to be swapped in. Returns whether there is any. */
  recoverFromError(error: unknown): boolean;
  handleRestart(): void;
}

const createSeed = (): number => crypto.getRandomValues(new Int32Array(1))[0];

/** Holds a run, moves it and shows it. A `Player` decides when, so that no two moves overlap. */
export class Playback {
  /** Set once the first command has run. */
  run!: Run;
  display = FIRST_DISPLAY;
  /** Counts edits and changes of setting. */
  revision = 0;
  controls = this.createControls();
  readonly pageRunner: PageRunner;
  protected provider?: CodeProvider;
  protected readonly observedPaths = new Set(['settings']);

  constructor(
    readonly game: Game,
    public screen: Screen,
    readonly output: PlayerOutput,
    private readonly pickSeed = createSeed,
  ) {
    this.pageRunner = new PageRunner(game, output.context);
  }

  /** The controls, readouts and settings of the code that is running. */
  get definition() {
    return this.display.definition ?? describeGame(this.game);
  }

  private get options() {
    return { screen: this.screen, observedPaths: [...this.observedPaths] };
  }

  protected update(changed: Partial<Display>): void {
    this.display = { ...this.display, ...changed };
  }

  protected async startRun(code: Overlays, options: RestartOptions): Promise<void> {
    const { scene, settings = this.display.settings, autopilot = this.display.autopilot } = options;
    const config = { seed: options.seed ?? this.pickSeed(), settings, scene, epochMs: Date.now() };
    const runner = hasEdits(code) ? this.provider!.runner : this.pageRunner;
    const run = new Run(runner, createReplay(config, code), this.revision);
    const action = { type: 'seek', target: 'end' } as const;
    if (!this.run && this.output.prepare) {
      await (this.run = run).extend(action, {});
      await this.output.prepare(this.pageRunner);
    }
    const result = await this.catchFailure(run.extend(action, this.options));
    if (!result) return;
    this.replaceRun(run, { settings, autopilot });
    this.update({ fair: this.isUsualStart() });
    this.showResult(result);
    if (options.play) this.resume();
    this.provider?.handleRestart();
  }

  /** If the replay fails, this rejects and the old run stays. */
  protected async loadRun(
    runner: Runner,
    replay: Replay,
    settings: Settings,
    { signal, keepsCode }: { signal?: AbortSignal; keepsCode?: boolean },
  ) {
    const run = new Run(runner, replay, this.revision);
    let result = await run.extend({ type: 'seek', target: 'end' }, this.options, signal);
    // The reader's edits stay in the game, and act from the moment that they take over.
    const { code } = this.run;
    if (!isSameCode(code, run.code) && (hasEdits(code) || !keepsCode)) {
      result = await this.swapInto(run, this.provider!.runner, code, false, settings);
    }
    this.replaceRun(run, { settings, fair: false, status: run.end.tick > 0 ? 'paused' : 'ready' });
    this.showResult(result);
    this.controls.followLog(replay.entries);
    this.controls.releaseAll();
  }

  protected async applyCode(code: Overlays): Promise<void> {
    const { run } = this;
    const { rewound, shown } = run;
    // State that a reader's code has touched stays in the sandbox. A new game may come back.
    const runner = hasEdits(code) || run.end.tick > 0 ? this.provider!.runner : this.pageRunner;
    const result = await this.swapInto(run, runner, code, rewound);
    this.revision += 1;
    if (!rewound) this.showResult(result);
    this.update({
      edited: hasEdits(code),
      fair: this.isUsualStart(),
      startChanged: result.startChanged ?? false,
      wasReexecuted: result.wasReexecuted,
      stuck: false,
    });
    if (rewound) await this.showTarget({ tick: shown.tick });
  }

  protected isInFinale(): boolean {
    const finaleMs = this.screen.reducedMotion ? 0 : this.definition.finaleMs;
    return this.display.status === 'over' && this.run.shown.sinceEndMs < finaleMs;
  }

  protected resume(): void {
    if (this.display.status !== 'over') this.update({ status: 'running' });
  }

  protected suspend(): void {
    if (this.controls.isHolding) this.controls.releaseAll();
    if (this.display.status === 'running') this.update({ status: 'paused' });
  }

  protected async transferControl(autopilot: boolean): Promise<void> {
    const { run } = this;
    if (run.rewound) {
      await this.catchFailure(run.dropFuture());
      this.controls = this.createControls();
      this.controls.followLog(run.replay.entries);
      // The sliders stay where the reader has put them since.
      this.controls.addSettings(this.display.settings);
      this.update({ fair: false });
    }
    this.controls.releaseAll();
    this.update({ autopilot });
  }

  protected async pauseAt(tick: number): Promise<void> {
    this.suspend();
    await this.showTarget({ tick: Math.max(this.run.firstTick, tick) });
  }

  protected async showTarget(target: Exclude<SeekTarget, 'end'>): Promise<void> {
    // Today's code may fail on a state that it did not make. The timeline then stays put.
    const result = await this.run.seek(target, this.options).catch(() => null);
    if (result) this.showResult(result);
  }

  protected redraw(): Promise<void> {
    return this.run.rewound ? this.showTarget({ tick: this.run.shown.tick }) : this.advance(0);
  }

  protected async advance(time: AdvanceOptions['time']): Promise<void> {
    const { run, controls } = this;
    const { autopilot, speed } = this.display;
    const { tick } = run.end;
    // An input waits for time to pass, so that a new picture of a moment is of that same moment.
    const isDue = (change: Change) => time !== 0 || 'setting' in change;
    const action = {
      type: 'advance',
      changes: controls.pending.filter(isDue),
      time,
      autopilot,
    } as const;
    const extendRun = async () => {
      // After a take-over, the log ends under the code of that tick.
      const isOutdated = time !== 0 && !isSameCode(run.code, findLastCode(run.replay));
      if (isOutdated) await this.swapInto(run, this.provider!.runner, run.code, true);
      return run.extend(action, this.options);
    };
    const result = await this.catchFailure(extendRun());
    if (!result) return;
    controls.pending = controls.pending.filter((change) => !isDue(change));
    if ((autopilot || speed !== 1) && run.end.tick > tick) this.update({ fair: false });
    this.showResult(result);
  }

  private swapInto(
    run: Run,
    runner: Runner,
    code: Overlays,
    isHidden: boolean,
    settings = this.display.settings,
  ) {
    if (run.runner === this.pageRunner && runner !== this.pageRunner && run.end.tick > 0) {
      run.replay.snapshots = this.pageRunner.exportSnapshots();
    }
    const config = { ...run.config, settings };
    return run.swap(runner, code, config, isHidden ? {} : this.options);
  }

  private createControls(): Controls {
    return new Controls(() => this.definition);
  }

  /** Puts `run` in place of the last one, of which only the speed is kept. */
  private replaceRun(run: Run, display: Partial<Display>): void {
    this.run = run;
    this.controls = this.createControls();
    const { speed, definition } = this.display;
    this.display = { ...FIRST_DISPLAY, speed, definition, edited: hasEdits(run.code), ...display };
  }

  private isUsualStart(): boolean {
    const { end, config, code } = this.run;
    const isPlain = !config.scene && Object.keys(config.settings).length === 0;
    return end.tick === 0 && isPlain && !hasEdits(code);
  }

  private async catchFailure<Value>(work: Promise<Value>): Promise<Value | null> {
    try {
      return await work;
    } catch (error) {
      const isTooLong = error instanceof LogLimitError;
      if (!isTooLong && (!this.run || this.run.runner === this.pageRunner)) reportError(error);
      if (!isTooLong && this.provider?.recoverFromError(error)) return null;
      this.suspend();
      this.update({ stuck: true });
      return null;
    }
  }

  private showResult({ timing, hud, outcome, sounds, definition }: ActionResult): void {
    this.output.onTick(timing.tick);
    if (sounds.length > 0) this.output.onSounds?.(sounds);
    if (definition && JSON.stringify(definition) !== JSON.stringify(this.display.definition)) {
      this.update({ definition });
    }
    const { status } = this.display;
    const liveStatus = status === 'over' ? 'paused' : status;
    const isSandboxed = this.run.runner.ownsCanvas;
    this.update({ hud, outcome, isSandboxed, status: outcome === null ? liveStatus : 'over' });
  }
}

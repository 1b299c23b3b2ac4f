import type { Player } from '../engine/player';
import { isRunaway } from '../runtime/problem';
import type { Logs } from '../runtime/console';
import { appendLogs, NO_LOGS } from './console-log';
import type { Scope } from './drafts';
import { Edits } from './edits';
import type { HotSwap, Problems } from './hot-swap';
import { withFiles } from './late-files';
import { mainEntry, type Project } from './listing';
import type { WorkerPool } from './worker-pool';
import { fetchJson } from '../static-files';
import { Store } from '../store';

interface Stage {
  player: Player;
  swap?: HotSwap;
  connecting?: Promise<void>;
  waiting: (() => void)[];
}

const CONSOLE_INTERVAL_MS = 100;
const PROBLEM_DELAY_MS = 300;

/** Joins a lesson's listings to its games. Until someone edits, it loads nothing. */
export class Workbench {
  readonly edits: Edits;
  /** Problems, once they have outlasted a pause in typing. */
  readonly shownProblems = new Store<Problems>({});
  /** By listing, the problems of a pitfall's draft that runs in its figure and not in the game. */
  readonly figureProblems = new Store<Problems>({});
  /** Whether the game should stay in sight on a narrow screen. */
  readonly docked = new Store(false);
  /** The entry of the stage to show, in a lesson that has several. */
  readonly pinned: Store<string>;
  readonly logs = new Store(NO_LOGS);

  private readonly stages = new Map<string, Stage>();
  private readonly problems = new Map<string, Problems>();
  private files?: Promise<void>;
  private pool: Promise<WorkerPool> | null = null;
  private problemTimer?: ReturnType<typeof setTimeout>;
  private waitingLogs: Logs | null = null;
  private waitingForStage: (() => void)[] = [];

  constructor(
    project: Project,
    readonly workerUrl: string,
    /** Give another than the game's own, or `null`, to keep these edits apart from the lesson's. */
    scope?: Scope,
  ) {
    this.edits = new Edits(project, scope);
    this.pinned = new Store(mainEntry(project.game));
  }

  get project(): Project {
    return this.edits.project;
  }

  /** Runs until the returned function is called. */
  open(): () => void {
    let { latest } = this.edits.value;
    const unsubscribe = this.edits.subscribe(() => {
      // The console moves to the listing being edited, where old lines would mislead.
      if (this.edits.value.latest !== latest) this.logs.set(NO_LOGS);
      ({ latest } = this.edits.value);
      this.apply();
    });
    const closeEdits = this.edits.open();
    return () => {
      unsubscribe();
      closeEdits();
      void this.pool?.then((pool) => pool.close()).catch(() => {});
      this.pool = null;
    };
  }

  /** Keeps `player`, whose game is the default export of `entry`, on the reader's code. */
  attach(player: Player, entry: string): () => void {
    this.stages.set(entry, { player, waiting: [] });
    this.apply();
    for (const resolve of this.waitingForStage.splice(0)) resolve();
    return () => {
      this.stages.delete(entry);
      this.problems.delete(entry);
      this.show(this.allProblems());
      void this.pool?.then((pool) => pool.disconnect(player)).catch(() => {});
    };
  }

  player(entry = mainEntry(this.project.game)): Player | undefined {
    return this.stages.get(entry)?.player;
  }

  /** Shows a stage, and gives its player once it has loaded. Gives none if the reader moves on. */
  async pin(entry = mainEntry(this.project.game)): Promise<Player | undefined> {
    this.pinned.set(entry);
    while (!this.stages.has(entry)) {
      await new Promise<void>((resolve) => this.waitingForStage.push(resolve));
      if (this.pinned.value !== entry) return;
    }
    return this.player(entry);
  }

  /** Gets the sandbox ready, because an edit is likely. */
  warmUp(): void {
    for (const [entry, stage] of this.stages) void this.connect(entry, stage);
  }

  /** Resolves once `project` has its files. After a failure, whoever asks next tries again. */
  async loadFiles(): Promise<void> {
    const { filesUrl } = this.project;
    if (!filesUrl) return;
    this.files ??= fetchJson<Project['files']>(filesUrl)
      .then((files) => void (this.edits.project = withFiles(this.project, files)))
      .finally(() => (this.files = undefined));
    await this.files;
  }

  sandbox(): Promise<WorkerPool> {
    this.pool ??= Promise.all([import('./worker-pool'), this.loadFiles()]).then(
      ([{ WorkerPool }]) => new WorkerPool(this.project, this.workerUrl),
      (error) => {
        // Whoever asks next tries the download again.
        this.pool = null;
        throw error;
      },
    );
    return this.pool;
  }

  /** Leaves just these variants on. Resolves once that stage has taken them, or refused. */
  switchVariants(names: string[], entry?: string): Promise<void> {
    if (String(names) !== String(this.edits.value.variants)) this.edits.switchVariants(names);
    else if (names.length === 0) return Promise.resolve();
    // Even with no change, since a stage that has only just loaded may not be running them yet.
    return this.taken(entry);
  }

  /** Resolves once a stage has taken the present edits, or refused them. */
  taken(entry = mainEntry(this.project.game)): Promise<void> {
    const stage = this.stages.get(entry);
    return new Promise((resolve) => {
      if (!stage?.connecting) return resolve();
      stage.waiting.push(resolve);
      stage.swap?.requestSwap(this.edits.overlays());
    });
  }

  /** Resolves once a stage can run code in the sandbox, as a link or a check's replay needs. */
  async connectStage(entry: string): Promise<void> {
    await this.connect(entry, this.stages.get(entry)!);
    if (!this.stages.get(entry)?.swap) throw new Error(`The sandbox of ${entry} did not load.`);
  }

  private apply(): void {
    const overlays = this.edits.overlays();
    const isEdited = Object.keys(overlays).length > 0;
    for (const [entry, stage] of this.stages) {
      if (stage.swap) stage.swap.requestSwap(overlays);
      else if (isEdited) void this.connect(entry, stage);
    }
  }

  private connect(entry: string, stage: Stage): Promise<void> {
    const events = {
      onAttempt: () => this.edits.risk.trying(),
      onSettled: (problems: Problems) => this.settled(entry, problems),
      onLogs: (logs: Logs) => this.log(logs),
    };
    stage.connecting ??= this.sandbox()
      .then(async (pool) => {
        stage.swap = await pool.connect(stage.player, entry, events);
        stage.swap.requestSwap(this.edits.overlays());
      })
      .catch(() => {
        // The code did not download. The next edit tries again.
        stage.connecting = undefined;
        const [region] = Object.keys(this.edits.overlays());
        this.settled(entry, region ? { [region]: { kind: 'unavailable' } } : {});
      });
    return stage.connecting;
  }

  /** Replaces the problems found by `source`: a stage, or a figure that also runs the listings. */
  report(source: string, problems: Problems): void {
    this.problems.set(source, problems);
    const all = this.allProblems();
    this.edits.risk.tried(this.edits.value.held || Object.values(all).some(isRunaway));
    this.show(all);
  }

  private settled(entry: string, problems: Problems): void {
    const stage = this.stages.get(entry);
    this.report(entry, stage ? problems : {});
    for (const resolve of stage?.waiting.splice(0) ?? []) resolve();
  }

  private allProblems(): Problems {
    return Object.assign({}, ...this.problems.values());
  }

  /** A problem goes at once, and comes only when it lasts, so that none flickers during typing. */
  private show(problems: Problems): void {
    const { shownProblems } = this;
    const shown = Object.entries(shownProblems.value);
    const lasting = shown.filter(([region]) => region in problems);
    if (lasting.length < shown.length) shownProblems.set(Object.fromEntries(lasting));

    clearTimeout(this.problemTimer);
    const all = Object.values(problems);
    // A runaway has already made the reader wait.
    const delayMs = all.some(isRunaway) ? 0 : PROBLEM_DELAY_MS;
    if (all.length > 0) this.problemTimer = setTimeout(() => shownProblems.set(problems), delayMs);
  }

  /** Adds a worker's lines to the console. */
  log(logs: Logs): void {
    if (logs.lines.length === 0) return;
    if (!this.waitingLogs) {
      setTimeout(() => {
        this.logs.set(appendLogs(this.logs.value, this.waitingLogs ?? NO_LOGS));
        this.waitingLogs = null;
      }, CONSOLE_INTERVAL_MS);
    }
    this.waitingLogs = appendLogs(this.waitingLogs ?? NO_LOGS, logs);
  }
}

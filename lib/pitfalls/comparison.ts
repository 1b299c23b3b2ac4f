import { mainEntry } from '../editing/listing';
import type { Workbench } from '../editing/workbench';
import { CommandQueue } from '../engine/command-queue';
import type { Screen } from '../engine/paint';
import { problemOf, type Problem } from '../runtime/problem';
import type { Overlays } from '../engine/event-log';
import { Store } from '../store';
import { createFrameRenderer, type FrameRenderer, type Still } from './frame-renderer';
import { agree, wrongListings, type Trial } from './trial';

interface Verdict {
  /** `edited` is a change that leaves the runs apart. */
  result: 'waiting' | 'wrong' | 'edited' | 'repaired';
  /** Why the listing's text is not the one on show. */
  problem?: Problem;
}

/** Keeps a trial's two runs, and their verdict, up to date with the wrong listing. */
export class Comparison extends Store<Verdict> {
  private readonly queue = new CommandQueue();
  private readonly ids: string[];
  private readonly original: Overlays;
  /** The last text of the wrong listings that ran to the end. */
  private running: Overlays;
  /** Whether the text that was last judged is the reader's, and not the lesson's own. */
  private isReaders = false;

  constructor(
    private readonly workbench: Workbench,
    private readonly trial: Trial,
  ) {
    super({ result: 'waiting' });
    const { listings } = workbench.project;
    this.ids = wrongListings(listings, trial);
    this.running = this.original = this.overlaysOf((id) => listings[id].text);
  }

  /** Follows the reader's edits, until the returned function is called. */
  open(): () => void {
    const { edits, project } = this.workbench;
    let judged = '';
    let wasSwitchedOn = this.isSwitchedOn;
    const follow = () => {
      const isSetAside = (id: string) => edits.value.held || edits.isOutdated(id);
      const overlays = this.overlaysOf((id) =>
        isSetAside(id) ? project.listings[id].text : edits.textOf(id),
      );
      const wanted = JSON.stringify(overlays);
      if (wanted !== judged) this.queue.replace('judge', () => this.judge(overlays));
      else if (this.isSwitchedOn !== wasSwitchedOn) void this.queue.add(() => this.tellStage());
      judged = wanted;
      wasSwitchedOn = this.isSwitchedOn;
    };
    follow();
    return edits.subscribe(follow);
  }

  /** Whether the wrong listing stands in its region, and so shows that region's problems. */
  private get isSwitchedOn(): boolean {
    return this.workbench.edits.value.variants.includes(this.trial.wrong);
  }

  /** Only an edited listing has an open editor to show a problem in. */
  get isEdited(): boolean {
    return this.ids.some((id) => this.workbench.edits.value.drafts[id]);
  }

  /** Takes a repaired listing out of the game, whose notice would still name the mistake. */
  retireIfRepaired(): void {
    const { result, problem } = this.value;
    if (result === 'repaired' && !problem && this.isSwitchedOn) {
      this.workbench.edits.switchOff(this.trial.wrong);
    }
  }

  /** Hands `receive` the wrong run and the right one at `atMs`. A later call overtakes a waiting one. */
  show(atMs: number, screen: Screen, receive: (stills: Still[]) => void): void {
    this.queue.replace('show', async () => {
      try {
        const renderFrame = await this.openRenderer();
        receive([
          await renderFrame(this.running, atMs, screen),
          await renderFrame({}, atMs, screen),
        ]);
        if (this.value.problem && !this.isReaders) this.conclude({ result: 'wrong' });
      } catch (error) {
        this.running = this.original;
        if (!this.value.problem) this.conclude({ result: 'wrong', problem: problemOf(error) });
      }
    });
  }

  private async judge(overlays: Overlays): Promise<void> {
    const { trial } = this;
    this.isReaders = JSON.stringify(overlays) !== JSON.stringify(this.original);
    try {
      const renderFrame = await this.openRenderer();
      const right = await renderFrame({}, trial.lengthMs);
      if (this.isReaders) this.workbench.edits.risk.trying();
      const wrong = await renderFrame(overlays, trial.lengthMs);
      this.running = overlays;
      const isRepaired = agree(trial, wrong.reading, right.reading);
      this.conclude({ result: isRepaired ? 'repaired' : this.isReaders ? 'edited' : 'wrong' });
    } catch (error) {
      const { result } = this.value;
      this.conclude({ result: result === 'waiting' ? 'wrong' : result, problem: problemOf(error) });
    }
  }

  private conclude(verdict: Verdict): void {
    const { problem } = verdict;
    this.tellStage(verdict);

    const { figureProblems, project } = this.workbench;
    const all = { ...figureProblems.value };
    for (const id of this.ids) {
      if (problem && project.listings[id].region === this.regionOf(problem)) all[id] = problem;
      else delete all[id];
    }
    figureProblems.set(all);
    this.set(verdict);
  }

  /** The lesson's own text fails only when the machine is too busy, which is no fault of the game's. */
  private tellStage({ problem } = this.value): void {
    const isGames = problem && this.isReaders && this.isSwitchedOn;
    this.workbench.report(this.trial.wrong, isGames ? { [this.regionOf(problem)]: problem } : {});
  }

  private regionOf(problem: Problem): string {
    return problem.region ?? Object.keys(this.original)[0];
  }

  private overlaysOf(textOf: (id: string) => string): Overlays {
    const { listings } = this.workbench.project;
    return Object.fromEntries(this.ids.map((id) => [listings[id].region, textOf(id)]));
  }

  private async openRenderer(): Promise<FrameRenderer> {
    const { workbench, trial } = this;
    const pool = await workbench.sandbox();
    const client = pool.getSharedClient('pitfalls', (logs) => workbench.log(logs));
    return createFrameRenderer(client, trial.entry ?? mainEntry(workbench.project.game), trial);
  }
}

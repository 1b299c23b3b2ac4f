import type { Problems } from '../editing/hot-swap';
import type { Workbench } from '../editing/workbench';
import { CommandQueue } from '../engine/command-queue';
import { problemOf, type Problem } from '../runtime/problem';
import type { Overlays } from '../engine/event-log';
import { Store } from '../store';
import type { Status, Wish } from './protocol';
import { ReactFrame } from './react-frame';

const POLL_MS = 150;

interface CopiesState extends Omit<Wish, 'overlays'> {
  /** By listing, once its frame has answered. */
  statuses: Record<string, Status | undefined>;
  /** Why the frames were taken down. */
  breakdown?: Problem;
}

/** Keeps a frame for each React listing on the reader's text, and says how each is doing. */
export class Copies extends Store<CopiesState> {
  private readonly queue = new CommandQueue();
  private readonly frames = new Map<string, ReactFrame>();
  private hosts: Record<string, HTMLElement> | null = null;
  private problems: Problems = {};
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly workbench: Workbench,
    private readonly scriptUrl: string,
  ) {
    super({ mounted: false, switches: {}, theme: 'light', paused: true, round: 0, statuses: {} });
  }

  /** Puts each listing's frame in its host, until the returned function is called. */
  open(hosts: Record<string, HTMLElement>): () => void {
    const { edits } = this.workbench;
    let last = JSON.stringify(edits.overlays());
    this.hosts = hosts;
    const unsubscribe = edits.subscribe(() => {
      const text = JSON.stringify(edits.overlays());
      // An edit always shows.
      if (text !== last) this.want({ mounted: true });
      last = text;
    });
    return () => {
      unsubscribe();
      this.hosts = null;
      this.takeDown();
      this.report();
    };
  }

  /** What the reader asks for. It is also what tries again after a breakdown. */
  want(changed: Partial<Wish>): void {
    this.set({ ...this.value, breakdown: undefined });
    this.adapt(changed);
  }

  /** What the surroundings ask for. */
  adapt(changed: Partial<Wish>): void {
    this.set({ ...this.value, ...changed });
    this.queue.replace('exchange', () => this.exchange());
  }

  private async exchange(): Promise<void> {
    clearTimeout(this.timer);
    const { hosts, workbench } = this;
    if (!hosts || this.value.breakdown) return;
    const overlays = workbench.edits.overlays();
    const [suspect] = Object.keys(overlays);
    // Where a frame shares the page's thread, a hang leaves no chance to note it afterwards.
    const markWhileRunning = () => suspect && workbench.edits.risk.trying();
    const problems: Problems = {};
    const statuses: CopiesState['statuses'] = {};
    let breakdown: Problem | undefined;
    markWhileRunning();
    try {
      const asked = Object.entries(hosts).map(async ([region, host]) => {
        const status = await this.ask(region, host, overlays);
        statuses[region] = status;
        if (status.problem) problems[region] = status.problem;
        workbench.log(status.logs);
      });
      await Promise.all(asked);
    } catch (error) {
      // The frames share a thread, so the one that is silent need not be the one at fault.
      breakdown = problemOf(error);
      if (suspect) problems[suspect] = breakdown;
      this.takeDown();
    }
    if (this.hosts !== hosts) return;

    const isNews = JSON.stringify(problems) !== JSON.stringify(this.problems);
    const isRunning = !breakdown && !this.value.paused;
    this.problems = problems;
    if (isNews || !isRunning || !suspect) this.report();
    this.set({ ...this.value, statuses: breakdown ? {} : statuses, breakdown });
    if (!isRunning) return;
    markWhileRunning();
    this.timer = setTimeout(() => this.adapt({}), POLL_MS);
  }

  private async ask(region: string, host: HTMLElement, all: Overlays): Promise<Status> {
    const { mounted, switches, theme, paused, round } = this.value;
    const overlays = region in all ? { [region]: all[region] } : {};
    const wish = { overlays, mounted, switches, theme, paused, round };
    let frame = this.frames.get(region);
    if (!frame) {
      const { files, regions } = this.workbench.project;
      this.frames.set(region, (frame = new ReactFrame()));
      await frame.open(host, this.scriptUrl, { sources: { files, regions }, region }, wish);
    }
    return frame.ask(wish);
  }

  /** Also lifts the mark of a risky draft, unless one has run away. */
  private report(): void {
    this.workbench.report('react', this.problems);
  }

  private takeDown(): void {
    clearTimeout(this.timer);
    for (const frame of this.frames.values()) frame.remove();
    this.frames.clear();
  }
}

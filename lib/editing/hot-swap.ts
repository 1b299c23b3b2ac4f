import { isSameCode, type Overlays } from '../engine/event-log';
import type { CodeProvider } from '../engine/playback';
import type { ApplyCode, Player } from '../engine/player';
import type { Runner } from '../engine/runner';
import { isRunaway, problemOf, type Problem } from '../runtime/problem';

/** The problem of each region whose text is not running, by region id. */
export type Problems = Record<string, Problem>;

export interface SwapEvents {
  onAttempt(): void;
  onSettled(problems: Problems): void;
}

interface Attempt {
  overlays: Overlays;
  problems: Problems;
}

function withText(overlays: Overlays, region: string, text: string | undefined): Overlays {
  const changed = { ...overlays, [region]: text ?? '' };
  if (text === undefined) delete changed[region];
  return changed;
}

/**
 * Keeps a player on as much of the reader's code as works. A listing that fails falls back to its
 * last good text, and then to the shipped one, while the other listings' edits stay in.
 */
export class HotSwap implements CodeProvider {
  private requested: Overlays = {};
  private running: Overlays = {};
  /** What each region ran before its current text. */
  private previous: Overlays = {};
  private problems: Problems = {};
  /** Texts that ran away. To try one again would cost half a second on each keystroke elsewhere. */
  private readonly runaways = new Map<string, { text: string; problem: Problem }>();
  /** The attempt that waits for its turn among the player's commands. */
  private next: Attempt | null = null;
  /** How many turns are waiting or under way. */
  private pendingCount = 0;
  /** The player is on code that has just failed, whatever `running` says. */
  private isFailing = false;

  constructor(
    private readonly player: Player,
    readonly runner: Runner,
    private readonly events: SwapEvents,
  ) {
    player.connectCode(this);
  }

  requestSwap(requested: Overlays): void {
    this.requested = requested;
    void this.settle({ overlays: requested, problems: {} });
  }

  /** Code that failed on the old game may suit the new one. */
  handleRestart(): void {
    this.running = this.player.run.code;
    this.requestSwap(this.requested);
  }

  recoverFromError(error: unknown): boolean {
    const problem = problemOf(error);
    if (this.pendingCount > 0) return true;
    const region = this.findFaultyRegion(problem, this.running);
    if (!region) return false;
    const overlays = withText(this.running, region, this.previous[region]);
    const problems = { [region]: problem, ...this.problems };
    // Neither text is one to come back to.
    this.running = withText(this.running, region, undefined);
    delete this.previous[region];
    this.isFailing = true;
    void this.settle({ overlays, problems });
    return true;
  }

  /**
   * Takes a turn at once, so that whatever the reader does next finds this code running.
   * Keystrokes that come before the turn count as one.
   */
  private async settle(attempt: Attempt): Promise<void> {
    const safe = this.withoutRunaways(attempt);
    if (this.pendingCount === 0 && this.isRunning(safe)) this.problems = safe.problems;
    else {
      const isQueued = this.next !== null;
      this.next = attempt;
      if (isQueued) return;
      this.pendingCount += 1;
      await this.player.swap((applyCode) => this.applyNext(applyCode));
      this.pendingCount -= 1;
    }
    if (this.pendingCount === 0) this.events.onSettled(this.problems);
  }

  /** Falls back, a listing at a time, until something runs. */
  private async applyNext(applyCode: ApplyCode): Promise<void> {
    let attempt = this.withoutRunaways(this.next!);
    this.next = null;
    while (!this.isRunning(attempt)) {
      const problem = await this.trySwap(attempt.overlays, applyCode);
      if (problem) attempt = this.withoutRunaways(this.revertRegion(attempt, problem));
    }
    this.problems = attempt.problems;
  }

  private isRunning({ overlays }: Attempt): boolean {
    return !this.isFailing && isSameCode(overlays, this.running);
  }

  private async trySwap(overlays: Overlays, applyCode: ApplyCode): Promise<Problem | null> {
    this.events.onAttempt();
    try {
      await applyCode(overlays);
    } catch (error) {
      return problemOf(error);
    }
    this.isFailing = false;
    for (const region of Object.keys(overlays)) {
      if (overlays[region] === this.running[region]) continue;
      this.previous = withText(this.previous, region, this.running[region]);
    }
    this.running = overlays;
    return null;
  }

  private withoutRunaways({ overlays, problems }: Attempt): Attempt {
    for (const [region, { text, problem }] of this.runaways) {
      if (this.requested[region] !== text) this.runaways.delete(region);
      else if (overlays[region] === text) {
        overlays = withText(overlays, region, this.running[region]);
        problems = { ...problems, [region]: problem };
      }
    }
    return { overlays, problems };
  }

  private revertRegion({ overlays, problems }: Attempt, problem: Problem): Attempt {
    const region = this.findFaultyRegion(problem, overlays)!;
    const lastGood = overlays[region] === this.running[region] ? undefined : this.running[region];
    return {
      overlays: withText(overlays, region, lastGood),
      problems: { [region]: problem, ...problems },
    };
  }

  /** Puts the problem down to the region that it names, or else to the one that changed last. */
  private findFaultyRegion(problem: Problem, overlays: Overlays): string | undefined {
    const regions = Object.keys(overlays);
    const region =
      regions.find((id) => id === problem.region) ??
      regions.find((id) => overlays[id] !== this.running[id]) ??
      regions[0];
    if (region && isRunaway(problem) && overlays[region] === this.requested[region]) {
      this.runaways.set(region, { text: overlays[region], problem });
    }
    return region;
  }
}

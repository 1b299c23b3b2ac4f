// Tries an edit on a copy of the game, and patches it into the live instance.

import { isSameCode, type Overlays, type Snapshot } from '../engine/event-log';
import type { Session } from '../engine/session';
import { advanceMoment } from '../engine/simulation';
import { PendingAssetError } from './browser/image';
import { hashVariables, summariseCode, type CodeSummary } from './code-summary';
import { checkHealth } from './health';
import { applyPatch, planPatch } from './hot-patch';
import type { RuntimeInstance } from './instance';
import { CodeError, isRunaway } from './problem';
import type { Runtime } from './runtime';

/** Enough ticks for Snake's autopilot to reach a fruit, in too little time to be felt. */
const TRIAL_TICKS = 32;
const TRIAL_MS = 4;
/** A slower copy would delay each keystroke, so the trial is then a new game. */
const MAX_COPY_MS = 20;

export interface SwapOutcome {
  isUnpatchable?: boolean;
  startChanged?: boolean;
  /** Whether the log gains an entry. */
  isPatched?: boolean;
}

export class HotSwapper {
  /** The run before the first of the swaps at this tick. Each keystroke starts again from it. */
  private base?: Snapshot;
  private firstSummary?: CodeSummary;
  /** The first value that each variable had in any version of the code. */
  private readonly firstHashes = new Map<string, number>();
  private lastSummary?: CodeSummary;

  constructor(
    private readonly runtime: Runtime,
    private readonly session: Session<RuntimeInstance>,
  ) {}

  /** The session must be at the end of its run. If the live instance is left changed, it is invalidated. */
  swap(code: Overlays): SwapOutcome {
    const { session } = this;
    const candidate = session.instance.createSibling(code);
    const summary = (this.lastSummary = summariseCode(candidate));
    if (isSameCode(code, session.instance.code)) {
      this.runTrial(candidate);
      return {};
    }
    this.firstSummary ??= summariseCode(session.instance.createSibling(session.replay.code));

    const isRewound = this.canReuseBase();
    if (isRewound) this.runtime.recorder.runMuted(() => session.restore(this.base));
    else this.base = this.takeSnapshot();
    const { instance } = session;
    const isPatched = !isSameCode(code, instance.code);
    const plan = planPatch(instance, summary);
    if (!plan.isExact) {
      if (isRewound) session.invalidate();
      return { isUnpatchable: true };
    }

    const isOver = instance.game.outcome(instance.moment.state) !== null;
    const usesCopy = this.base !== undefined && !isOver;
    let isChanged = isRewound;
    try {
      if (!usesCopy) this.runTrial(candidate);
      isChanged = true;
      if (isPatched) applyPatch(instance, plan);
      if (usesCopy) this.runTrialOnCopy(candidate, instance);
    } catch (error) {
      if (isChanged) session.invalidate();
      throw error;
    }
    return {
      isPatched,
      startChanged: plan.startChanged || this.startsDifferently(summary),
    };
  }

  /** Lets `code` draw a tick that older code played, if that can be undone cheaply. */
  previewWith(code: Overlays): void {
    const { session } = this;
    const { instance } = session;
    if (isSameCode(code, instance.code) || !this.takeSnapshot()) return;
    if (!this.lastSummary || !isSameCode(code, this.lastSummary.sources.overlays)) {
      this.lastSummary = summariseCode(instance.createSibling(code));
    }
    const plan = planPatch(instance, this.lastSummary);
    if (!plan.isExact) return;
    session.invalidate();
    applyPatch(instance, plan);
  }

  /** Whether a restart would show something that the patched game does not. */
  private startsDifferently({ stateHash, variableHashes }: CodeSummary): boolean {
    const { firstSummary, firstHashes, session } = this;
    for (const [name, hash] of [...firstSummary!.variableHashes, ...variableHashes]) {
      if (!firstHashes.has(name)) firstHashes.set(name, hash);
    }
    const isChanged = (name: string) => firstHashes.get(name) !== variableHashes.get(name);
    const isApplied = ([name, hash]: [string, number]) => hash === variableHashes.get(name);
    const live = hashVariables(session.instance, isChanged);
    // A variable that took its new value has nothing left to show.
    for (const entry of live) if (isApplied(entry)) firstHashes.set(...entry);
    return stateHash !== firstSummary!.stateHash || ![...live].every(isApplied);
  }

  private takeSnapshot(): Snapshot | undefined {
    const isSmall = this.session.instance.estimateCaptureMs() <= MAX_COPY_MS;
    return isSmall ? this.session.takeSnapshot() : undefined;
  }

  private canReuseBase(): boolean {
    const { base, session } = this;
    const { entries, end } = session.replay;
    if (base?.tick !== end.tick || !session.snapshots.all.includes(base)) return false;
    const later = entries.slice(base.entryCount);
    return later.length > 0 && later.every((entry) => 'overlays' in entry || 'screen' in entry);
  }

  private runTrialOnCopy(candidate: RuntimeInstance, live: RuntimeInstance): void {
    const heap = live.captureHeap();
    if (!heap.isComplete) return this.runTrial(candidate);
    try {
      candidate.restore({ ...live.moment, heap });
      this.runTrial(candidate);
    } catch (error) {
      const problem = this.runtime.diagnose(error);
      if (isRunaway(problem) || error instanceof PendingAssetError) throw error;
      try {
        this.runTrial(live.createSibling(live.code));
      } catch {
        throw new CodeError(problem);
      }
      throw new CodeError({ ...problem, worksAfresh: true });
    }
  }

  /** Plays a little way, so that most faults show before the swap. */
  private runTrial(instance: RuntimeInstance): void {
    const { recorder, guard } = this.runtime;
    const advance = (time: number | 'step') =>
      advanceMoment(instance, instance.moment, { changes: [], time, autopilot: true });

    this.runtime.activeSources = instance.modules.sources;
    recorder.runMuted(() => {
      const deadlineMs = guard.now() + TRIAL_MS;
      advance('step');
      // A bad number is named where it first appears, before it spreads.
      checkHealth(instance);
      advance(1);
      for (let tick = 1; tick < TRIAL_TICKS && guard.now() < deadlineMs; tick++) advance('step');
      checkHealth(instance);
    });
  }
}

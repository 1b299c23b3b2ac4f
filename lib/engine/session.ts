// Executes a run's log on an instance. Re-execution defines the result; snapshots are only a cache.

import { createTiming, type GameEvent, type Replay, type Snapshot, type Timing } from './event-log';
import type { CreateInstance, Instance } from './instance';
import type { Action, SeekTarget } from './session-protocol';
import { advanceMoment, playFrames, stepMoment } from './simulation';
import { SnapshotCache } from './snapshot-cache';

/** A long replay returns to its caller this often, so that it blocks neither page nor watchdog. */
const SLICE_MS = 50;
/** A snapshot is taken once replaying from the previous one would take this long... */
const MIN_REPLAY_MS = 2;
/** ...and this many times as long as taking it. */
const MIN_REPLAY_RATIO = 4;
/** The clock costs more than an arcade game's tick, so it is read at most this seldom. */
const MAX_TICKS_PER_CLOCK_READ = 32;

const MAX_ENTRIES_PER_CHECKPOINT = 20_000;
/** Replaying a hot swap compiles and evaluates the code. */
const SWAP_COST_MS = 5;

/** A snapshot that takes longer than a frame is felt, so it is taken much less often. */
function getSnapshotThresholdMs(costMs: number): number {
  return Math.max(MIN_REPLAY_MS, Math.max(MIN_REPLAY_RATIO, costMs / 2) * costMs);
}

export function getTiming({ tick, timeMs, reserveMs, fraction, sinceEndMs }: Timing): Timing {
  return { tick, timeMs, reserveMs, fraction, sinceEndMs };
}

export class Session<Live extends Instance = Instance> {
  /** The session's own copy of the log. */
  readonly replay: Replay;
  readonly snapshots: SnapshotCache;
  /** The time spent executing new ticks. */
  executionMs = 0;
  private current: Live | null = null;
  private entryCount = 0;
  private checkpointedEntryCount = 0;
  private isDiverged = false;
  private replayCostMs = 0;
  private snapshotCostMs = 0;

  constructor(
    replay: Replay,
    private readonly createInstance: CreateInstance<Live>,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.replay = { ...replay, entries: [...replay.entries], snapshots: [] };
    this.snapshots = new SnapshotCache(replay.snapshots);
  }

  /** The instance at the position that the last action reached. */
  get instance(): Live {
    return this.current!;
  }

  /** Brings the instance to where `action` starts. Returns false if that needs another slice. */
  prepare(action: Action): boolean {
    if (action.type === 'truncate') return this.moveTo({ tick: action.timing.tick });
    return this.moveTo(action.type === 'seek' ? action.target : 'end');
  }

  /** Executes a prepared action, and returns its events. The log changes only with `commit`. */
  execute(action: Action): GameEvent[] {
    const { instance } = this;
    const startMs = this.now();
    const events =
      action.type === 'advance' ? advanceMoment(instance, instance.moment, action) : [];
    if (action.type === 'frames') playFrames(instance, instance.moment, action);
    if (action.type === 'truncate') Object.assign(instance.moment, action.timing);
    const elapsedMs = this.now() - startMs;
    this.replayCostMs += elapsedMs;
    this.executionMs += elapsedMs;
    return events;
  }

  /** Makes the instance's position the end of the run. Returns how many earlier entries stay. */
  commit(added: Replay['entries']): number {
    const { replay, entryCount } = this;
    const { tick } = (replay.end = getTiming(this.instance.moment));
    replay.entries.length = entryCount;
    this.snapshots.retain((snapshot) => snapshot.entryCount <= entryCount && snapshot.tick <= tick);
    for (const entry of added) replay.entries.push(entry);
    this.entryCount = replay.entries.length;
    // The reader is waiting for an edit's picture, so its snapshot is left to the next action.
    if (added.some((entry) => 'overlays' in entry)) this.replayCostMs += SWAP_COST_MS;
    else this.takeSnapshotIfDue();
    return entryCount;
  }

  /** The instance no longer matches the log, so the next action rebuilds it. */
  invalidate(): void {
    this.isDiverged = true;
  }

  /** Returns nothing if the heap holds a value that cannot be copied. */
  takeSnapshot(): Snapshot | undefined {
    const startMs = this.now();
    const { instance, entryCount } = this;
    const { tick, timeMs } = instance.moment;
    const snapshot = {
      tick,
      timeMs,
      entryCount,
      code: instance.code,
      heap: instance.captureHeap(),
    };
    this.snapshotCostMs = this.now() - startMs;
    this.replayCostMs = 0;
    if (!snapshot.heap.isComplete) return undefined;
    this.snapshots.add(snapshot);
    return snapshot;
  }

  /** The page forgets the start of a long log up to its checkpoint, so that must be a recent one. */
  takeLogCheckpoint(): Snapshot | undefined {
    if (this.entryCount - this.checkpointedEntryCount < MAX_ENTRIES_PER_CHECKPOINT)
      return undefined;
    this.checkpointedEntryCount = this.entryCount;
    return this.takeSnapshot();
  }

  restore(snapshot = this.replay.start): void {
    const { config, code } = this.replay;
    this.isDiverged = true;
    this.current = this.createInstance(config, snapshot?.code ?? code, snapshot);
    this.entryCount = snapshot?.entryCount ?? 0;
    this.isDiverged = false;
    this.replayCostMs = 0;
  }

  private takeSnapshotIfDue(): void {
    if (this.replayCostMs < getSnapshotThresholdMs(this.snapshotCostMs)) return;
    // The heap may have grown since the last snapshot.
    this.snapshotCostMs = Math.max(this.snapshotCostMs, this.instance.estimateCaptureMs?.() ?? 0);
    if (this.replayCostMs >= getSnapshotThresholdMs(this.snapshotCostMs)) this.takeSnapshot();
  }

  private moveTo(target: SeekTarget): boolean {
    const { entries, end } = this.replay;
    const lastTick = target !== 'end' && 'tick' in target ? target.tick : end.tick;
    const lastMs = target !== 'end' && 'timeMs' in target ? target.timeMs : Infinity;
    const isUsable = ({ tick, timeMs }: Snapshot | Timing, entryCount: number) =>
      tick <= lastTick &&
      timeMs <= lastMs &&
      (target === 'end' || !(entries[entryCount - 1]?.tick >= lastTick));

    const usable = this.snapshots.all.filter((snapshot) => isUsable(snapshot, snapshot.entryCount));
    const moment = this.current?.moment;
    // Going on is cheaper than restoring, unless that would skip more than one snapshot.
    const canContinue =
      moment &&
      !this.isDiverged &&
      isUsable(moment, this.entryCount) &&
      !((usable.at(-2)?.tick ?? -1) > moment.tick);
    if (!canContinue) this.restore(usable.at(-1));
    if (!this.replayUntil(lastTick, lastMs, target === 'end')) return false;

    const { game, moment: reached } = this.instance;
    Object.assign(reached, createTiming(reached.tick, reached.timeMs));
    if (target === 'end' && reached.tick === end.tick) {
      Object.assign(reached, { ...end, timeMs: reached.timeMs });
    } else if (lastMs < Infinity) {
      reached.reserveMs = lastMs - reached.timeMs;
      reached.fraction = Math.min(1, reached.reserveMs / game.tickMs(reached.state));
    }
    return true;
  }

  private replayUntil(lastTick: number, lastMs: number, includesLastEntries: boolean): boolean {
    const { instance } = this;
    const { moment } = instance;
    const { entries } = this.replay;
    const startMs = this.now();
    let [readMs, stride, tickCount] = [startMs, 1, 0];

    while (true) {
      const isLast =
        moment.tick >= lastTick ||
        (lastMs < Infinity && moment.timeMs + instance.game.tickMs(moment.state) > lastMs);
      if (isLast && !includesLastEntries) return true;
      while (entries[this.entryCount]?.tick <= moment.tick) {
        instance.applyEntry(entries[this.entryCount++]);
      }
      if (isLast || instance.game.outcome(moment.state) !== null) return true;
      stepMoment(instance.game, moment);

      if (++tickCount < stride) continue;
      const elapsedMs = this.now() - readMs;
      this.replayCostMs += elapsedMs;
      this.takeSnapshotIfDue();
      [readMs, tickCount] = [this.now(), 0];
      stride = elapsedMs < 1 ? Math.min(2 * stride, MAX_TICKS_PER_CLOCK_READ) : 1;
      if (readMs - startMs > SLICE_MS) return false;
    }
  }
}

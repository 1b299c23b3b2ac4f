import { createReplay, findLastCode, isSameCode } from './event-log';
import type { LogEntry, Overlays, Replay, RunConfig, Timing } from './event-log';
import type { Runner } from './runner';
import type { Action, ActionOptions, ActionResult, SeekTarget } from './session-protocol';

/** An hour with a pointer that never rests and a `draw` that changes variables takes about 50 MB. */
export const MAX_LOG_BYTES = 64_000_000;
const BYTES_PER_ENTRY = 110;

export class LogLimitError extends Error {}

/** The page's record of one game: its log, the runner that executes it, and the tick on show. */
export class Run {
  shown: Timing;
  /** The code that draws, and that plays on from the end. */
  code: Overlays;
  /** The observed fields of the state on show. */
  observed: ActionResult['observed'] = {};
  /** The code and settings that the run began with. */
  readonly first: { code: Overlays; config: RunConfig };
  /** The longer run that the last re-execution cut short, until the game moves on. */
  private uncutReplay?: Replay;
  private codeByteCount = 0;

  constructor(
    public runner: Runner,
    public replay: Replay,
    /** How many edits and changes of setting came before this run. */
    readonly firstRevision = 0,
  ) {
    this.shown = replay.end;
    this.code = findLastCode(replay);
    this.first = { code: replay.code, config: replay.config };
  }

  get config(): RunConfig {
    return this.replay.config;
  }

  get end(): Timing {
    return this.replay.end;
  }

  get firstTick(): number {
    return this.replay.start?.tick ?? 0;
  }

  get rewound(): boolean {
    return this.shown.tick < this.end.tick;
  }

  /** Executes an action that ends the run at the position that it reaches. */
  async extend(action: Action, options: ActionOptions, signal?: AbortSignal) {
    this.enforceLogLimit();
    const { tick } = this.end;
    const result = await this.runner.execute(this.replay, action, options, signal);
    this.record(result);
    if (this.end.tick !== tick) this.uncutReplay = undefined;
    return result;
  }

  async seek(target: Exclude<SeekTarget, 'end'>, options: ActionOptions): Promise<ActionResult> {
    const isPast = 'tick' in target ? target.tick < this.end.tick : target.timeMs < this.end.timeMs;
    if (!isPast) return this.extend({ type: 'seek', target: 'end' }, options);
    const action = { type: 'seek', target, code: this.code } as const;
    const result = await this.runner.execute(this.replay, action, options);
    this.shown = result.timing;
    this.observed = result.observed;
    return result;
  }

  /** Drops what came after the tick on show. The code there may be older than `code`. */
  async dropFuture(): Promise<void> {
    await this.extend({ type: 'truncate', timing: this.shown }, {});
  }

  /** Goes on from the end under other code. If that fails, rejects and changes nothing. */
  async swap(runner: Runner, code: Overlays, config: RunConfig, options: ActionOptions) {
    const action = { type: 'swap', code } as const;
    const isUnstarted = (this.uncutReplay ?? this.replay).end.tick === 0 && !this.replay.start;
    let replay = isUnstarted ? createReplay(config, code) : this.replay;
    let result = this.uncutReplay ? undefined : await runner.execute(replay, action, options);

    const wasReexecuted = !result || result.isUnpatchable === true;
    const source = this.uncutReplay ?? replay;
    if (!result || wasReexecuted) {
      replay = replaceCode(source, code);
      result = await runner.execute(replay, action, options);
    }
    this.uncutReplay = result.timing.tick < source.end.tick ? source : undefined;
    this.runner = runner;
    this.replay = replay;
    this.record(result, code);
    this.code = code;
    return { ...result, wasReexecuted };
  }

  private record(result: ActionResult, code?: Overlays): void {
    const { replay } = this;
    const { entries } = replay;
    const { timing, events, checkpoint } = result;
    const retainedCount = (entries.length = Math.min(entries.length, result.retainedCount));
    if (code && !isSameCode(code, findLastCode(replay))) {
      entries.push({ tick: timing.tick, overlays: code });
      this.codeByteCount = countCodeBytes(entries);
    }
    for (const event of events) entries.push(event);
    replay.snapshots = checkpoint
      ? [checkpoint]
      : replay.snapshots.filter(
          (old) => old.entryCount <= retainedCount && old.tick <= timing.tick,
        );
    this.shown = replay.end = timing;
    this.observed = result.observed;
  }

  /** Past the limit, the run forgets all that came before its last checkpoint. */
  private enforceLogLimit(): void {
    const { replay } = this;
    if (this.codeByteCount + replay.entries.length * BYTES_PER_ENTRY <= MAX_LOG_BYTES) return;
    const checkpoint = replay.snapshots.at(-1);
    if (!checkpoint) throw new LogLimitError(`The event log exceeds ${MAX_LOG_BYTES} bytes.`);
    const entries = replay.entries.slice(checkpoint.entryCount);
    const start = { ...checkpoint, entryCount: 0 };
    this.replay = createReplay(replay.config, start.code, { start, entries, end: replay.end });
    this.codeByteCount = countCodeBytes(entries);
  }
}

/** The same inputs, played by `code` from the first tick. */
export function replaceCode({ config, start, entries, end }: Replay, code: Overlays): Replay {
  const inputs = entries.filter((entry) => !('overlays' in entry));
  if (!start) return createReplay(config, code, { entries: inputs, end });
  const swap = { tick: start.tick, overlays: code };
  return createReplay(config, start.code, { start, entries: [swap, ...inputs], end });
}

/** Consecutive versions share the text of each region that did not change. */
function countCodeBytes(entries: LogEntry[]): number {
  let [byteCount, previous] = [0, {} as Overlays];
  for (const entry of entries) {
    if (!('overlays' in entry)) continue;
    for (const [region, text] of Object.entries(entry.overlays)) {
      if (text !== previous[region]) byteCount += text.length;
    }
    previous = entry.overlays;
  }
  return byteCount;
}

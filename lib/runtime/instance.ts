// One evaluation of a game's code, with its own variables, clock, timers and random generator.

import { applyChange, createTiming } from '../engine/event-log';
import type { LogEntry, Overlays, RunConfig, Snapshot } from '../engine/event-log';
import { decodeHeap, encodeHeap, type HeapImage } from '../engine/heap';
import type { Instance } from '../engine/instance';
import { paint } from '../engine/paint';
import { createMoment, type Moment } from '../engine/simulation';
import { createAnchors } from './anchors';
import { Browser, type BrowserState } from './browser/browser';
import { dispatchEvent } from './browser/events';
import { listIntendedNaNs, sampleInstance } from './health';
import { enforceHeapLimit, MAX_HEAP_BYTES } from './heap-sample';
import { applyPatch, planPatch } from './hot-patch';
import { getUnitId, InitialValues, summariseCode, type CodeSummary } from './code-summary';
import { defineVariable, ModuleGraph, type ModuleHost } from './module-graph';
import type { Runtime } from './runtime';
import { locateVariable, readVariables } from './variables';
import { wrapProgram, type WrappedProgram } from './wrap-game';

/** What `Date.now()` returns at tick 0 of a run that has no date, such as a check's: 2027-01-01. */
const DEFAULT_EPOCH_MS = 1_798_761_600_000;

/** An image of small objects is about this many times larger than they are. */
const IMAGE_OVERHEAD = 2;

const OBJECTS_COPIED_PER_MS = 1_000;
const BYTES_COPIED_PER_MS = 1_000_000;

interface InstanceHost {
  runtime: Runtime;
  moduleHost: ModuleHost;
  entry: string;
  context: CanvasRenderingContext2D;
}

/** A snapshot made in the page, or a link's, has only `state`. */
interface HeapRoots {
  state: object;
  variables?: Record<string, Record<string, unknown>>;
  browser?: BrowserState;
  intendedNaNs?: string[];
}

export class RuntimeInstance implements Instance {
  readonly browser: Browser;
  readonly modules: ModuleGraph;
  readonly moment: Moment = { state: {}, ...createTiming() };
  initialValues: InitialValues;
  intendedNaNs: string[] = [];
  private program!: WrappedProgram;
  private scenery?: unknown;

  constructor(
    readonly host: InstanceHost,
    readonly config: RunConfig,
    code: Overlays,
    snapshot?: Snapshot,
  ) {
    const { runtime, moduleHost, context } = host;
    const warn = (text: string) => runtime.recorder.record([text]);
    const epochMs = config.epochMs ?? DEFAULT_EPOCH_MS;
    this.browser = new Browser(config.seed, epochMs, { now: runtime.guard.now, warn, context });
    this.initialValues = new InitialValues();
    this.modules = new ModuleGraph(runtime.patchSources(code), moduleHost, (record, unit) => {
      this.browser.owner = unit && getUnitId(record.compiled.file, unit);
      this.initialValues.observe(record, unit, this);
    });
    this.runTask(() => this.link());
    this.initialValues.seal();
    this.runTask(() =>
      ['DOMContentLoaded', 'load'].forEach((type) => dispatchEvent(this.browser, type)),
    );
    if (snapshot) this.restore(snapshot);
    else this.initialise();
  }

  get code(): Overlays {
    return this.modules.sources.overlays;
  }

  get game() {
    return this.program.game;
  }

  get unwrappedGame() {
    return this.program.unwrapped;
  }

  get spendTime() {
    return this.program.spendTime;
  }

  runTask<Value>(task: () => Value): Value {
    return this.host.runtime.guard.runTask(() => this.browser.runTask(task));
  }

  /** Reads the game from its module again. */
  link(): void {
    this.program = wrapProgram(this.modules, this.browser, this.host.entry);
  }

  encode(value: unknown, copiesProperties = true): HeapImage {
    return encodeHeap(value, createAnchors(this.modules, this.host.context, copiesProperties));
  }

  decode(image: HeapImage): unknown {
    return this.runTask(() => decodeHeap(image, createAnchors(this.modules, this.host.context)));
  }

  estimateCaptureMs(): number {
    const { objectCount, byteCount } = sampleInstance(this);
    return objectCount / OBJECTS_COPIED_PER_MS + byteCount / BYTES_COPIED_PER_MS;
  }

  captureHeap(): HeapImage {
    const variables = [...this.modules.records].map(([file, record]) => [
      file,
      readVariables(record),
    ]);
    const heap = this.encode({
      state: this.moment.state,
      variables: Object.fromEntries(variables),
      browser: this.browser.state,
      intendedNaNs: this.intendedNaNs,
    } satisfies HeapRoots);
    // Unlike a sample, this also sees a chain that grows ever deeper.
    const byteCount = heap.byteCount / IMAGE_OVERHEAD;
    if (byteCount > MAX_HEAP_BYTES) {
      enforceHeapLimit({ ...sampleInstance(this), byteCount }, (name) =>
        locateVariable(this.modules, name),
      );
    }
    return heap;
  }

  /** An image of the state and of the edited files' variables, for `restoreDrawnValues`. */
  captureDrawnValues(): HeapImage {
    const edited = [...this.modules.records.values()].filter(({ compiled }) => compiled.isEdited);
    const variables = Object.fromEntries(
      edited.map((record) => [record.compiled.file, readVariables(record)]),
    );
    return encodeHeap({ state: this.moment.state, variables });
  }

  restoreDrawnValues(heap: HeapImage): void {
    const { state, variables } = decodeHeap(heap) as HeapRoots;
    this.moment.state = state;
    this.restoreVariables(variables);
  }

  /** Replaces the whole heap with one that was captured under the same code. */
  restore({ heap, tick, timeMs }: Pick<Snapshot, 'heap' | 'tick' | 'timeMs'>): void {
    const { state, variables, browser, intendedNaNs = [] } = this.decode(heap) as HeapRoots;
    if (!variables) this.initialise();
    else this.intendedNaNs = intendedNaNs;
    this.restoreVariables(variables);
    this.browser.state = browser ?? { ...this.browser.state, nowMs: timeMs };
    Object.assign(this.moment, { state, ...createTiming(tick, timeMs) });
    this.link();
  }

  /** Evaluates `code` in an instance of its own, to learn how it starts a game. */
  createSibling(code: Overlays): RuntimeInstance {
    return this.host.runtime.recorder.runMuted(
      () => new RuntimeInstance(this.host, this.config, code),
    );
  }

  patch(summary: CodeSummary): void {
    applyPatch(this, planPatch(this, summary));
  }

  applyEntry(entry: LogEntry): void {
    const { moment } = this;
    if ('overlays' in entry) this.patch(summariseCode(this.createSibling(entry.overlays)));
    else if ('state' in entry) {
      Object.assign(moment, { state: structuredClone(entry.state), timeMs: entry.timeMs });
    } else if ('screen' in entry) {
      const { screen, fraction, sinceEndMs } = entry;
      this.scenery ??= this.game.createScenery?.();
      paint(
        this.host.context,
        screen,
        this.game,
        { ...moment, fraction, sinceEndMs },
        this.scenery,
      );
    } else applyChange(this.game, moment.state, entry);
  }

  private restoreVariables(variables: HeapRoots['variables']): void {
    for (const [file, values] of Object.entries(variables ?? {})) {
      const scope = this.runTask(() => this.modules.load(file));
      for (const [name, value] of Object.entries(values)) {
        if (scope[name] !== value) defineVariable(scope, name, value);
      }
    }
  }

  private initialise(): void {
    Object.assign(this.moment, createMoment(this.game, this.config));
    this.intendedNaNs = listIntendedNaNs(this);
  }
}

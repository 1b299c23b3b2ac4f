import * as react from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import * as jsxRuntime from 'react/jsx-runtime';
import { CodeError, type Problem, type ProblemKind } from '../../runtime/problem';
import type { Overlays } from '../../engine/event-log';
import { ConsoleRecorder } from '../../runtime/console';
import { Compiler } from '../../runtime/compiler/compile';
import { diagnose } from '../../runtime/diagnose';
import { enforceHeapLimit, sampleHeap } from '../../runtime/heap-sample';
import { ModuleGraph, type ModuleHost, type Scope } from '../../runtime/module-graph';
import { PatchedSources } from '../../runtime/patched-sources';
import { locateVariable, readEditedVariables } from '../../runtime/variables';
import type { SetUp, Status, Switches, Wish } from '../protocol';
import { Leftovers } from './leftovers';
import { TaskGuard } from './task-guard';

/** What a lesson brings to its frames. */
export interface Supplies {
  /** What its listings' files import besides React, by the very words of each import. */
  packages: Record<string, Scope>;
  /** For each listing, the body of the component to mount, given that file's exports. */
  components: Record<string, (exports: never, switches: Switches) => react.ReactNode>;
  /** Counts of the lesson's own. Each round sets them back to zero. */
  counts?: Record<string, number>;
}

/** With no frame or click between them, so many renders can only be causing each other. */
const MOST_RENDERS_IN_A_ROW = 1_000;

/** React's production build gives only a number for these. */
const REACT_ERRORS: [ProblemKind, RegExp][] = [
  ['render-loop', /React error #(185|301)\b/],
  ['hook-order', /React error #(300|310|311|321)\b/],
  ['not-renderable', /React error #(31|130)\b/],
];

/** Keeps one listing's component mounted, or not, as the page wishes. */
export class Mount {
  private readonly guard = new TaskGuard();
  private readonly recorder = new ConsoleRecorder();
  private readonly leftovers = new Leftovers((callbacks) => {
    this.rendersInARow = 0;
    this.attempt(callbacks);
  });
  private readonly host: ModuleHost;
  private modules: ModuleGraph;
  private wish?: Wish;
  private root?: Root;
  private renders = 0;
  private rendersInARow = 0;
  /** The text does not compile, so an earlier one goes on. */
  private refused?: Problem;
  /** The text failed while it ran, and was stopped. */
  private failed?: Problem;

  constructor(
    private readonly setUp: SetUp,
    private readonly supplies: Supplies,
  ) {
    const globals = { console: this.recorder.console };
    const compiler = new Compiler({ isDeterministic: false, replacedGlobals: globals });
    const packages = { react, 'react/jsx-runtime': jsxRuntime, ...supplies.packages };
    this.host = { compiler, guard: this.guard, globals, packages, lastThrow: {} };
    this.modules = this.modulesWith({});
  }

  grant(wish: Wish): Status {
    const before = this.wish;
    const changed = (part: keyof Wish) =>
      JSON.stringify(wish[part]) !== JSON.stringify(before?.[part]);
    this.wish = wish;
    document.documentElement.dataset.theme = wish.theme;
    document.documentElement.style.colorScheme = wish.theme;
    this.leftovers.setPaused(wish.paused);

    const afresh = (changed('overlays') && this.load(wish.overlays)) || changed('round');
    if (afresh) this.startAfresh();
    if (wish.mounted && changed('mounted')) this.failed = undefined;
    if (!wish.mounted) this.attempt(() => this.unmount());
    else if (!this.failed && (!this.root || changed('switches') || changed('theme'))) {
      this.attempt(() => this.render(wish.switches));
    }
    this.attempt(() => this.checkMemory());
    this.leftovers.wake();

    return {
      mounted: this.root !== undefined,
      counts: { renders: this.renders, ...this.leftovers.counts, ...this.supplies.counts },
      problem: this.refused ?? this.failed,
      logs: this.recorder.take(),
    };
  }

  /** Stops all that is running. The first error is the one that the reader is told of. */
  readonly fail = (error: unknown): void => {
    this.failed ??= this.explain(error, this.modules);
    this.leftovers.end();
    // React cannot unmount while it is still reporting the error.
    queueMicrotask(() => this.stop());
  };

  private modulesWith(overlays: Overlays): ModuleGraph {
    return new ModuleGraph(new PatchedSources(this.setUp.sources, overlays), this.host);
  }

  private checkMemory(): void {
    const { modules } = this;
    enforceHeapLimit(sampleHeap(readEditedVariables(modules)), (name) =>
      locateVariable(modules, name),
    );
  }

  private exportsOf(modules: ModuleGraph): Scope {
    const { sources, region } = this.setUp;
    return modules.load(sources.regions[region].file);
  }

  /** Says whether the text was taken. */
  private load(overlays: Overlays): boolean {
    let modules: ModuleGraph | undefined;
    try {
      modules = this.modulesWith(overlays);
      this.exportsOf(modules);
      this.modules = modules;
      this.refused = undefined;
    } catch (error) {
      this.refused = this.explain(error, modules);
    }
    return !this.refused;
  }

  private readonly Counted = ({ switches }: { switches: Switches }): react.ReactNode => {
    this.renders += 1;
    if (++this.rendersInARow > MOST_RENDERS_IN_A_ROW) {
      throw new CodeError({ kind: 'render-loop', ...this.modules.sources.guessLocation() });
    }
    return this.supplies.components[this.setUp.region](
      this.exportsOf(this.modules) as never,
      switches,
    );
  };

  private render(switches: Switches): void {
    const isNew = !this.root;
    const root = (this.root ??= createRoot(document.body, { onUncaughtError: this.fail }));
    this.rendersInARow = 0;
    flushSync(() => root.render(react.createElement(this.Counted, { switches })));
    // So that a fault in a loop shows at once, even out of sight.
    if (isNew) flushSync(() => this.leftovers.step());
  }

  private unmount(): void {
    const { root } = this;
    this.root = undefined;
    root?.unmount();
  }

  private stop(): void {
    if (!this.failed) return;
    this.unmount();
    this.leftovers.end();
  }

  private startAfresh(): void {
    const { counts = {} } = this.supplies;
    this.unmount();
    this.leftovers.end();
    this.failed = undefined;
    this.renders = 0;
    for (const name of Object.keys(counts)) counts[name] = 0;
  }

  private attempt(action: () => void): void {
    try {
      action();
      if (this.guard.error && !this.refused) throw this.guard.error;
    } catch (error) {
      this.fail(error);
    }
  }

  private explain(error: unknown, modules?: ModuleGraph): Problem {
    const problem = diagnose(error, modules?.sources, this.host.lastThrow);
    const { subject } = problem;
    const [kind] = REACT_ERRORS.find(([, pattern]) => pattern.test(subject ?? '')) ?? [];
    return { ...problem, ...(kind ? { kind, subject: undefined } : { subject }) };
  }
}

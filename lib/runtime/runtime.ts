import type { Overlays } from '../engine/event-log';
import type { CreateInstance } from '../engine/instance';
import { createGlobals, prepareContext } from './browser/globals';
import { Compiler } from './compiler/compile';
import { ConsoleRecorder } from './console';
import { diagnose } from './diagnose';
import { RuntimeInstance } from './instance';
import type { LoopGuard } from './loop-guard';
import type { ModuleHost } from './module-graph';
import { PACKAGES } from './packages';
import { PatchedSources } from './patched-sources';
import type { Problem } from './problem';
import type { Sources } from './sources';

/** What all the instances of one game's files share: the compiler, the console and the loop guard. */
export class Runtime {
  readonly recorder = new ConsoleRecorder();
  readonly moduleHost: ModuleHost;
  /** The version of the code that ran last, whose lines a stack trace refers to. */
  activeSources?: PatchedSources;

  constructor(
    readonly sources: Sources,
    readonly guard: LoopGuard,
    console?: object,
  ) {
    const globals = createGlobals({ console: console ?? this.recorder.console });
    const compiler = new Compiler({ isDeterministic: true, replacedGlobals: globals });
    this.moduleHost = { compiler, guard, globals, packages: PACKAGES, lastThrow: {} };
  }

  patchSources(code: Overlays): PatchedSources {
    return (this.activeSources = new PatchedSources(this.sources, code));
  }

  /** `entry` is the file whose default export is the game. `globals` replace virtual ones. */
  createFactory(
    entry: string,
    context: CanvasRenderingContext2D,
    globals?: object,
  ): CreateInstance<RuntimeInstance> {
    prepareContext(context);
    const moduleHost = globals
      ? {
          ...this.moduleHost,
          globals: createGlobals({ console: this.recorder.console, ...globals }),
        }
      : this.moduleHost;
    const host = { runtime: this, moduleHost, entry, context };
    return (config, code, snapshot) => new RuntimeInstance(host, config, code, snapshot);
  }

  diagnose(error: unknown): Problem {
    return diagnose(error, this.activeSources, this.moduleHost.lastThrow);
  }
}

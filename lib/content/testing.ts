// For tests of what a lesson promises: its game, with the changes that a reader would make.

import type { Overlays } from '@/lib/engine/event-log';
import { Compiler } from '@/lib/runtime/compiler/compile';
import { LoopGuard } from '@/lib/runtime/loop-guard';
import { ModuleGraph } from '@/lib/runtime/module-graph';
import { PACKAGES } from '@/lib/runtime/packages';
import { PatchedSources } from '@/lib/runtime/patched-sources';
import { readProject } from './project';

export function editable(game: string) {
  const project = readProject(game);
  const compiler = new Compiler({ isDeterministic: false, replacedGlobals: {} });

  function listing(name: string) {
    const found = project.listings[`${game}/${name}`];
    if (!found) throw new Error(`There is no listing "${game}/${name}".`);
    return found;
  }

  /** A listing, with each text replaced. A text must be there once, so a stale suggestion fails. */
  function edit(name: string, ...changes: [from: string, to: string][]): Overlays {
    let { text } = listing(name);
    for (const [from, to] of changes) {
      const parts = text.split(from);
      if (parts.length !== 2) {
        throw new Error(`"${from}" is in ${game}/${name} ${parts.length - 1} times, not once.`);
      }
      text = parts.join(to);
    }
    return { [listing(name).region]: text };
  }

  /** The game's files, compiled as in the sandbox. */
  function compile(overlays: Overlays = {}): ModuleGraph {
    const host = {
      compiler,
      guard: new LoopGuard(() => 0),
      globals: {},
      packages: PACKAGES,
      lastThrow: {},
    };
    return new ModuleGraph(new PatchedSources(project, overlays), host);
  }

  return { project, edit, compile };
}

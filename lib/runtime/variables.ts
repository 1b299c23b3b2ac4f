// The top-level variables of a module graph, as roots of its heap.

import type { ModuleGraph, ModuleRecord } from './module-graph';
import type { SourceLocation } from './problem';

export function readVariables({ compiled, scope }: ModuleRecord): Record<string, unknown> {
  const names = compiled.units.flatMap((unit) => unit.names);
  return Object.fromEntries(
    names.filter((name) => Object.hasOwn(scope, name)).map((name) => [name, scope[name]]),
  );
}

/** The variables of the files that the reader has edited. A name that two files use gets a suffix. */
export function readEditedVariables(modules: ModuleGraph): Record<string, unknown> {
  const variables: Record<string, unknown> = {};
  for (const record of modules.records.values()) {
    if (!record.compiled.isEdited) continue;
    for (const [name, value] of Object.entries(readVariables(record))) {
      variables[Object.hasOwn(variables, name) ? `${name} (${record.compiled.file})` : name] =
        value;
    }
  }
  return variables;
}

export function locateVariable(modules: ModuleGraph, name: string): SourceLocation | undefined {
  const locations = [...modules.records].flatMap(([file, { compiled }]) => {
    const unit = compiled.units.find(({ names }) => names.includes(name));
    return (unit && modules.sources.locate(file, unit.line)) ?? [];
  });
  return locations[0] ?? modules.sources.guessLocation(name.split('.').at(-1));
}

/** The local variables that closures of the edited files keep alive. */
export function readClosureVariables(modules: ModuleGraph): Record<string, unknown> {
  const variables = {};
  for (const { closureProbes } of modules.records.values()) {
    for (const readLocals of closureProbes.values()) {
      try {
        Object.assign(variables, readLocals());
      } catch {
        // The call returned before it had declared one of them.
      }
    }
  }
  return variables;
}

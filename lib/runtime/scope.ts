// A module's top-level variables and exports, as the properties of one object.

import type { Unit } from './compiler/units';

export type Scope = Record<string, unknown>;

/** By file, so that the scopes of all instances have the same hidden class. */
const scopePrototypes = new Map<string, object>();
const unitsByScope = new WeakMap<Scope, Unit[]>();

export function createScope(file: string): Scope {
  if (!scopePrototypes.has(file)) scopePrototypes.set(file, Object.create(null));
  return Object.create(scopePrototypes.get(file)!);
}

/** Until a variable is defined, a read or a write reaches the scope's prototype, which throws. */
export function declareVariables(scope: Scope, units: Unit[]): void {
  const prototype: object = Object.getPrototypeOf(scope);
  unitsByScope.set(scope, units);
  for (const name of units.flatMap(({ names }) => names)) {
    if (!(name in prototype)) defineUninitialised(prototype, name);
  }
}

function defineUninitialised(prototype: object, name: string): void {
  function throwIfDeclared(this: Scope): void {
    // The prototype also has the names of the file's other versions.
    if (unitsByScope.get(this)?.every(({ names }) => !names.includes(name))) return;
    throw new ReferenceError(`Cannot access '${name}' before initialization`);
  }
  Object.defineProperty(prototype, name, { get: throwIfDeclared, set: throwIfDeclared });
}

export function defineVariable(scope: Scope, name: string, value: unknown): void {
  Object.defineProperty(scope, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

// Evaluates one version of a game's files. Each module's top-level variables live in its scope.

import { ASYNC_HELPERS } from './browser/async';
import type { CompiledModule, Compiler } from './compiler/compile';
import { readMarker, type FunctionInfo } from './compiler/functions';
import type { Unit } from './compiler/units';
import type { LoopGuard } from './loop-guard';
import type { PatchedSources } from './patched-sources';
import { CodeError, type SourceLocation } from './problem';
import { createScope, declareVariables, defineVariable, type Scope } from './scope';
import { resolveImport } from './sources';

export { defineVariable, type Scope };

export interface ModuleRecord {
  compiled: CompiledModule;
  scope: Scope;
  /** The files that it imports. */
  dependencies: string[];
  /** Its top-level functions and classes, even if their variables have been assigned since. */
  definitions: Map<string, object>;
  /** By function, reads the locals that closures keep from its last call, for the memory check. */
  closureProbes: Map<string, () => object>;
  /** What its code, and each function made from it, is called with. */
  parameters: unknown[];
}

/** Only an `Error` has a stack, so each `throw` records its own line. */
export interface ThrowRecord {
  value?: unknown;
  location?: SourceLocation;
}

export interface ModuleHost {
  lastThrow: ThrowRecord;
  compiler: Compiler;
  guard: LoopGuard;
  globals: object;
  /** By import specifier, or by file for the engine's modules that hold state of the host's. */
  packages: Record<string, Scope>;
}

/** How stack traces name a compiled file. */
export const SOURCE_URL = 'boucle:///';

type ModuleFunction = (...parameters: unknown[]) => unknown;

/** Under another name, `eval` sees only globals. */
const evaluateGlobally = eval;
const sharedFunctions = new WeakMap<object, ModuleFunction>();
const resolvedImports = new Map<string, string>();
let evaluationCount = 0;

const CONSTANT = {
  set value(_: unknown) {
    throw new TypeError('Assignment to constant variable.');
  },
};

/**
 * Shipped code is evaluated once, and keeps its optimisations. Edited code is evaluated for each
 * instance, so that the classes of one do not make the call sites of another polymorphic.
 */
function loadFunction(compiled: CompiledModule, owner: object, code: string): ModuleFunction {
  let loaded = sharedFunctions.get(owner);
  if (loaded) return loaded;
  const parameters = [
    '__s',
    '__m',
    '__g',
    '__b',
    ...compiled.imports.map((_, index) => `__i${index}`),
  ];
  const suffix = `//${evaluationCount++}\n//# sourceURL=${SOURCE_URL}${compiled.file}`;
  loaded = evaluateGlobally(`(function(${parameters}){"use strict";${code}\n})${suffix}`);
  if (!compiled.isEdited) sharedFunctions.set(owner, loaded!);
  return loaded!;
}

function findMethod(owner: object, { key, hash }: FunctionInfo): object | undefined {
  return [Reflect.get(owner, 'prototype') ?? {}, owner]
    .flatMap((holder) => Object.values(Object.getOwnPropertyDescriptors(holder)))
    .flatMap(({ value, get, set }) => [value, get, set])
    .find((member) => {
      const marker = readMarker(member);
      return marker?.key === key && marker.hash === hash;
    });
}

export class ModuleGraph {
  /** Each module comes after those that it imports. */
  readonly records = new Map<string, ModuleRecord>();
  private readonly scopes = new Map<string, Scope>();
  private readonly started = new Set<string>();

  constructor(
    public sources: PatchedSources,
    readonly host: ModuleHost,
    /** Called before each unit runs, and with no unit at the end of its module. */
    private readonly onUnit: (record: ModuleRecord, unit?: Unit) => void = () => {},
  ) {}

  /** Runs a module unless it has run, and returns its scope, which holds its exports. */
  load(file: string): Scope {
    if (!this.started.has(file)) this.evaluate(file);
    return this.getScope(file);
  }

  /** Runs the present text of a module, or only the units that `shouldRun` accepts. */
  evaluate(file: string, shouldRun: (unit: Unit) => boolean = () => true): void {
    const { compiler, guard, globals, packages } = this.host;
    this.started.add(file);
    const compiled = compiler.compile(file, this.sources);
    guard.reportProgress();
    const scope = this.getScope(file);
    declareVariables(scope, compiled.units);
    const targets = compiled.imports.map((entry) =>
      this.resolve(entry.specifier, file, entry.line),
    );
    const scopes = targets.map((target) => packages[target] ?? this.getScope(target));
    const dependencies = targets.filter((target) => !packages[target]);
    const definitions = this.records.get(file)?.definitions ?? new Map<string, object>();
    const isDefined = ([key]: [string, unknown]) =>
      compiled.functions.some((info) => info.key === key);
    const closureProbes = this.records.get(file)?.closureProbes ?? new Map<string, () => object>();
    for (const probe of closureProbes) if (!isDefined(probe)) closureProbes.delete(probe[0]);
    const locate = (line: number) => this.sources.locate(file, line);
    const monitor = guard.createMonitor(compiled.isEdited ? compiled.loopLines.map(locate) : []);

    const defineAlias = (name: string, get: () => unknown) =>
      Object.defineProperty(scope, name, { get, configurable: true });
    let unit: Unit | undefined;
    const hooks = {
      async: ASYNC_HELPERS,
      constant: CONSTANT,
      checkLoop: monitor.checkLoop,
      alias: defineAlias,
      hoist: (name: string) => Object.hasOwn(scope, name) || defineVariable(scope, name, undefined),
      define(name: string, value: unknown) {
        const isDefinition = unit?.kind === 'definition';
        const isReassigned = definitions.has(name) && definitions.get(name) !== scope[name];
        if (!isDefinition || !isReassigned) defineVariable(scope, name, value);
        if (isDefinition) definitions.set(name, value as object);
        else definitions.delete(name);
      },
      beginUnit: (index: number) => {
        unit = compiled.units[index];
        if (!shouldRun(unit)) return false;
        this.onUnit(record, unit);
        return true;
      },
      watchLocals: (key: string, read: () => object) => closureProbes.set(key, read),
      recordThrow: (line: number, value: unknown) => {
        Object.assign(this.host.lastThrow, { value, location: locate(line) });
        return value;
      },
      runImports: () => {
        for (const dependency of dependencies) this.load(dependency);
        compiled.imports.forEach(({ isReexported, names, line }, index) => {
          const exported = this.listExports(targets[index]);
          if (isReexported)
            for (const name of exported) defineAlias(name, () => scopes[index][name]);
          const missing = compiled.isEdited && names.find((name) => !exported.includes(name));
          const location = missing && locate(line);
          if (location) throw new CodeError({ kind: 'not-defined', subject: missing, ...location });
        });
      },
    };
    const parameters = [scope, hooks, globals, monitor.budgets, ...scopes];
    const record = { compiled, scope, dependencies, definitions, closureProbes, parameters };

    if (this.records.has(file)) this.records.set(file, record);
    loadFunction(compiled, compiled, compiled.body)(...parameters);
    this.records.set(file, record);
    this.onUnit(record);
    if (compiled.isEdited) this.checkExports(file, compiled);
  }

  /** Makes a function or class again, from the present text of its module. */
  instantiate(info: FunctionInfo): object {
    const { compiled, definitions, parameters } = this.records.get(info.file)!;
    if (info.definedName) return definitions.get(info.definedName)!;
    const method = info.className && findMethod(definitions.get(info.className)!, info);
    if (method) return method;
    const code = `${'\n'.repeat(info.line - 1)}return(${info.source})`;
    return loadFunction(compiled, info, code)(...parameters) as object;
  }

  private getScope(file: string): Scope {
    if (!this.scopes.has(file)) this.scopes.set(file, createScope(file));
    return this.scopes.get(file)!;
  }

  private listExports(target: string): string[] {
    const { compiler, packages } = this.host;
    if (packages[target]) return Object.keys(packages[target]);
    const { exportNames, imports } = compiler.compile(target, this.sources);
    const reexports = imports.filter(({ isReexported }) => isReexported);
    if (reexports.length === 0) return exportNames;
    const isAlias = (name: string) => !Object.keys(this.getScope(target)).includes(name);
    return [...exportNames, ...Object.getOwnPropertyNames(this.getScope(target)).filter(isAlias)];
  }

  /** Returns a file, or a key of `packages`. */
  private resolve(specifier: string, importer: string, line: number): string {
    const { packages } = this.host;
    if (Object.hasOwn(packages, specifier)) return specifier;
    const { files } = this.sources.original;
    const exists = (path: string) => Object.hasOwn(files, path) || Object.hasOwn(packages, path);
    // Each keystroke resolves every import again, and parsing a URL costs more than running a module.
    const key = `${importer} ${specifier}`;
    const cached = resolvedImports.get(key);
    const file = cached && exists(cached) ? cached : resolveImport(specifier, importer, exists);
    if (file) return resolvedImports.set(key, file).get(key)!;
    const location = this.sources.locate(importer, line) ?? this.sources.guessLocation('import');
    throw new CodeError({ kind: 'unknown-import', subject: specifier, ...location });
  }

  /** The rest of the game counts on every export of the shipped file. */
  private checkExports(file: string, { exportNames }: CompiledModule): void {
    const shipped = this.host.compiler.compile(file, this.sources.unpatched);
    const subject = shipped.exportNames.find((name) => !exportNames.includes(name));
    const [region] = this.sources.listRegions(file);
    if (subject) throw new CodeError({ kind: 'missing-export', subject, region });
  }
}

// How one version of the code starts a game. A hot swap compares two versions by this.

import type { HeapImage } from '../engine/heap';
import { hashHeap } from '../engine/heap-hash';
import { isPlainObject } from '../engine/plain-data';
import type { BrowserState } from './browser/browser';
import type { CompiledModule } from './compiler/compile';
import type { Unit } from './compiler/units';
import { checkHealth } from './health';
import { enforceHeapLimit, sampleHeap } from './heap-sample';
import type { RuntimeInstance } from './instance';
import type { ModuleRecord } from './module-graph';
import type { PatchedSources } from './patched-sources';
import { readEditedVariables } from './variables';

const MAX_FIELD_PATHS = 2_000;
const MAX_FIELD_DEPTH = 8;

export interface InitialValue {
  /** Of the unit's variables, once its module has run. */
  hash: number;
  /** A later statement changed them, so the initialiser alone does not give that value. */
  isFilledLater: boolean;
  /** False if they hold a value, such as a closure, whose contents `hash` leaves out. */
  isComplete: boolean;
}

export const getUnitId = (file: string, { key }: Unit): string => `${file}|${key}`;

export function encodeUnit(
  instance: RuntimeInstance,
  { scope }: ModuleRecord,
  unit: Unit,
): HeapImage {
  return instance.encode(unit.names.map((name) => scope[name]));
}

/** Records the value that each variable of an edited module starts with. */
export class InitialValues {
  private readonly values = new Map<string, InitialValue>();
  private readonly previousUnits = new Map<string, Unit>();
  private readonly registrations = new Map<string | undefined, string>();
  private isSealed = false;

  get(unitId: string): InitialValue | undefined {
    return this.values.get(unitId);
  }

  /** Describes the timers and listeners that a unit adds when it runs. */
  getRegistrations(unitId: string): string {
    return this.registrations.get(unitId) ?? '';
  }

  /** Call before each unit runs, and with no unit at the end of its module. */
  observe(record: ModuleRecord, next: Unit | undefined, instance: RuntimeInstance): void {
    const { file, units, isEdited } = record.compiled;
    if (this.isSealed || !isEdited) return;
    const { sources } = instance.modules;
    const previous = this.previousUnits.get(file);
    if (next) this.previousUnits.set(file, next);
    else this.recordRegistrations(instance.browser.state);
    const hasStatements = units.some(({ kind }) => kind === 'effect' || kind === 'assignment');
    const due = [...(hasStatements && previous ? [previous] : []), ...(next ? [] : units)];

    for (const unit of due.filter(({ kind }) => kind === 'variable')) {
      const id = getUnitId(file, unit);
      const values = Object.fromEntries(unit.names.map((name) => [name, record.scope[name]]));
      // Hashing copies the value, so one that is too large must be refused first.
      enforceHeapLimit(sampleHeap(values), () => sources.locate(file, unit.line));
      const image = encodeUnit(instance, record, unit);
      const hash = hashHeap(image);
      const isFilledLater = hash !== (this.values.get(id)?.hash ?? hash);
      this.values.set(id, { hash, isFilledLater, isComplete: image.isComplete });
    }
  }

  seal(): void {
    this.isSealed = true;
  }

  private recordRegistrations({ timers, listeners }: BrowserState): void {
    this.registrations.clear();
    const addRegistration = (owner: string | undefined, callback: unknown, text: string) => {
      const name = typeof callback === 'function' ? callback.name : '';
      this.registrations.set(owner, `${this.registrations.get(owner) ?? ''}<${text}>${name}`);
    };
    for (const { owner, callback, dueMs, intervalMs } of timers) {
      addRegistration(owner, callback, `${dueMs} ${intervalMs}`);
    }
    for (const type of Object.keys(listeners).sort()) {
      for (const { owner, callback, target, once } of listeners[type]) {
        addRegistration(owner, callback, `${type} ${target} ${once}`);
      }
    }
  }
}

export interface CodeSummary {
  sources: PatchedSources;
  /** Each comes after those that it imports. */
  modules: { compiled: CompiledModule; dependencies: string[] }[];
  initialValues: InitialValues;
  intendedNaNs: string[];
  /** The state at tick 0, its hash, and the keys that lead to each of its fields. */
  state: HeapImage;
  stateHash: number;
  fieldPaths: string[][];
  /** Of each variable of the edited files, after `init` and the `load` listeners. */
  variableHashes: Map<string, number>;
}

function listFieldPaths(state: object): string[][] {
  const paths: string[][] = [];
  const queue: [object, string[]][] = [[state, []]];
  for (const [value, path] of queue) {
    for (const key of Object.keys(value).slice(0, MAX_FIELD_PATHS - paths.length)) {
      paths.push([...path, key]);
      const field = Object.getOwnPropertyDescriptor(value, key)!.value;
      if (isPlainObject(field) && path.length < MAX_FIELD_DEPTH)
        queue.push([field, [...path, key]]);
    }
  }
  return paths;
}

export function hashVariables(
  instance: RuntimeInstance,
  isIncluded: (name: string) => boolean = () => true,
) {
  const variables = Object.entries(readEditedVariables(instance.modules));
  return new Map(
    variables
      .filter(([name, value]) => typeof value !== 'function' && isIncluded(name))
      .map(([name, value]) => [name, hashHeap(instance.encode(value))]),
  );
}

/** `instance` must be at tick 0. */
export function summariseCode(instance: RuntimeInstance): CodeSummary {
  checkHealth(instance);
  const { modules, initialValues, intendedNaNs, moment } = instance;
  const state = instance.encode(moment.state, false);
  return {
    sources: modules.sources,
    modules: [...modules.records.values()].map(({ compiled, dependencies }) => ({
      compiled,
      dependencies,
    })),
    initialValues,
    intendedNaNs,
    state,
    stateHash: hashHeap(state),
    fieldPaths: listFieldPaths(moment.state),
    variableHashes: hashVariables(instance),
  };
}

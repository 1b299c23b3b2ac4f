// Moves a running instance to other code. Functions are replaced, and variables keep their values.

import { hashHeap } from '../engine/heap-hash';
import { encodeUnit, getUnitId, type CodeSummary } from './code-summary';
import type { CompiledModule } from './compiler/compile';
import type { Unit } from './compiler/units';
import type { RuntimeInstance } from './instance';
import { defineVariable, type ModuleRecord } from './module-graph';
import { replaceFunctions } from './replace-functions';
import { leavesOldCode } from './stale-code';

export interface PatchPlan {
  summary: CodeSummary;
  /** By file, in the order in which they run, the units to run again. */
  units: Map<string, Set<Unit>>;
  /** The old version of each file whose text changed. */
  replaced: Map<string, CompiledModule>;
  /** The statements whose timers and listeners are removed. */
  undone: Set<string>;
  /** If false, the patch would leave old code running or a variable wrong. */
  isExact: boolean;
  /** A variable keeps a value that a new game would not lead to. */
  startChanged: boolean;
}

/** The top-level names that the units planned so far change. */
interface ChangedNames {
  variables: Set<string>;
  functions: Set<string>;
}

/** These events are dispatched once, before tick 0. */
const LOAD_LISTENER = /<(load|DOMContentLoaded) /;

/** Decides whether a variable whose initialiser has the same text starts again. */
function isOutdated(instance: RuntimeInstance, plan: PatchPlan, record: ModuleRecord, unit: Unit) {
  const id = getUnitId(record.compiled.file, unit);
  const [before, after] = [instance.initialValues.get(id), plan.summary.initialValues.get(id)];
  // Shipped code has only constants, which follow what they are computed from.
  if (!before || !after) return true;
  if (before.hash === after.hash) return false;
  const image = encodeUnit(instance, record, unit);
  const isUntouched = image.isComplete && hashHeap(image) === before.hash;
  plan.startChanged ||= !isUntouched;
  return isUntouched;
}

function planModule(
  instance: RuntimeInstance,
  plan: PatchPlan,
  compiled: CompiledModule,
  changed: ChangedNames,
): void {
  const { file } = compiled;
  const record = instance.modules.records.get(file)!;
  const isReplaced = record.compiled.text !== compiled.text;
  const oldUnits = new Map(record.compiled.units.map((unit) => [unit.key, unit]));
  const findDefinition = ({ functions }: CompiledModule, { names }: Unit) =>
    functions.find(({ definedName }) => definedName === names[0]);

  const isReset = (name: string) => changed.variables.has(name);
  const isChanged = (name: string) => isReset(name) || changed.functions.has(name);

  function shouldRedefine(unit: Unit): boolean {
    const [before, after] = [record.compiled, compiled].map((one) => findDefinition(one, unit));
    const isEdited = before?.hash !== after?.hash;
    plan.isExact &&= !after?.staticMentions.some(isReset);
    // The methods of a class with private names cannot work on the objects of an older one.
    if (!before?.isClosure && !after?.isClosure && !after?.hasStaticEffects) return isReplaced;
    plan.isExact &&= !isEdited;
    return isEdited;
  }

  function shouldReset(unit: Unit, isEdited: boolean): boolean {
    const initialValue = plan.summary.initialValues.get(getUnitId(file, unit));
    if (!isEdited && !isOutdated(instance, plan, record, unit)) {
      plan.startChanged ||= initialValue?.isComplete === false && unit.mentions.some(isChanged);
      return false;
    }
    plan.isExact &&= !initialValue?.isFilledLater;
    // A file's first edit runs its constants again, with the same values.
    if (isEdited || record.compiled.isEdited === compiled.isEdited) {
      for (const name of unit.names) changed.variables.add(name);
    }
    return true;
  }

  function hasChanged(unit: Unit, old: Unit | undefined): boolean {
    if (old?.kind !== unit.kind) return true;
    if (unit.kind === 'effect') return false;
    if (unit.kind === 'definition') return shouldRedefine(unit);
    const isEdited = old.signature !== unit.signature;
    if (unit.kind === 'variable') return shouldReset(unit, isEdited);
    return isEdited || unit.mentions.some(isReset);
  }

  function shouldRun(unit: Unit): boolean {
    const isDue = hasChanged(unit, oldUnits.get(unit.key));
    oldUnits.delete(unit.key);
    const [before, after] = [instance, plan.summary].map(({ initialValues }) =>
      initialValues.getRegistrations(getUnitId(file, unit)),
    );
    // A function that the unit calls may now add other timers or listeners.
    const isOutOfDate = !isDue && before !== after && unit.kind !== 'definition';
    plan.isExact &&= !isOutOfDate && !(isDue && LOAD_LISTENER.test(after));
    return isDue;
  }

  const oldHashes = new Set(record.compiled.functions.map(({ hash }) => hash));
  for (const { definedName, isClass, hash } of compiled.functions) {
    if (definedName && !isClass && !oldHashes.has(hash)) changed.functions.add(definedName);
  }
  const units = new Set(compiled.units.filter(shouldRun));
  for (const unit of [...units, ...oldUnits.values()]) {
    if (unit.kind !== 'definition') plan.undone.add(getUnitId(file, unit));
  }
  for (const { kind } of oldUnits.values())
    plan.isExact &&= kind !== 'effect' && kind !== 'assignment';
  plan.units.set(file, units);
  if (isReplaced) plan.replaced.set(file, record.compiled);
}

export function planPatch(instance: RuntimeInstance, summary: CodeSummary): PatchPlan {
  const plan: PatchPlan = {
    summary,
    units: new Map(),
    replaced: new Map(),
    undone: new Set(),
    isExact: true,
    startChanged: false,
  };
  const changed: ChangedNames = { variables: new Set(), functions: new Set() };
  for (const { compiled, dependencies } of summary.modules) {
    const record = instance.modules.records.get(compiled.file);
    const isAffected =
      record?.compiled.text !== compiled.text || dependencies.some((file) => plan.units.has(file));
    if (record && isAffected) planModule(instance, plan, compiled, changed);
  }
  plan.isExact &&= !leavesOldCode(instance, plan);
  plan.isExact &&= summary.state.isComplete || findMissingFields(instance, summary).length === 0;
  return plan;
}

const readPath = (root: unknown, path: string[]) =>
  path.reduce((value, key) => Object(value)[key], root) as Record<string, unknown>;

function findMissingFields({ moment }: RuntimeInstance, { fieldPaths }: CodeSummary): string[][] {
  return fieldPaths.filter((path) => {
    const owner = readPath(moment.state, path.slice(0, -1));
    return (
      typeof owner === 'object' &&
      owner !== null &&
      !Array.isArray(owner) &&
      !(path.at(-1)! in owner)
    );
  });
}

/** A snapshot omits them, so a `var` that is declared again must not find its old value. */
function clearDeletedVariables(
  { compiled, scope, definitions }: ModuleRecord,
  next: CompiledModule,
) {
  const keptNames = new Set([...next.units.flatMap(({ names }) => names), ...next.exportNames]);
  for (const name of compiled.units.flatMap(({ names }) => names)) {
    if (keptNames.has(name)) continue;
    defineVariable(scope, name, undefined);
    definitions.delete(name);
  }
}

export function applyPatch(instance: RuntimeInstance, plan: PatchPlan): void {
  const { modules, browser, moment } = instance;
  const { summary } = plan;
  modules.sources = instance.host.runtime.activeSources = summary.sources;
  browser.state = browser.omitOwners(plan.undone);

  instance.runTask(() => {
    const oldDefinitions = [...plan.replaced.keys()].flatMap((file) => [
      ...modules.records.get(file)!.definitions.values(),
    ]);
    for (const [file, units] of plan.units) {
      const previous = modules.records.get(file)!;
      const keys = new Set([...units].map(({ key }) => key));
      modules.evaluate(file, ({ key }) => keys.has(key));
      clearDeletedVariables(previous, modules.records.get(file)!.compiled);
    }
    // The old definitions come first, so that their prototypes are known when an object has one.
    const roots = [oldDefinitions, moment.state, browser.state];
    const records = [...modules.records.values()].filter(
      ({ compiled }) => compiled.isEdited || plan.units.has(compiled.file),
    );
    replaceFunctions(modules, plan.replaced, [...roots, ...records.map(({ scope }) => scope)]);
  });

  const missing = findMissingFields(instance, summary);
  const initialState = missing.length > 0 && instance.decode(summary.state);
  for (const path of missing) {
    const [parentPath, key] = [path.slice(0, -1), path.at(-1)!];
    const property = Object.getOwnPropertyDescriptor(readPath(initialState, parentPath), key)!;
    Object.defineProperty(readPath(moment.state, parentPath), key, property);
  }
  instance.initialValues = summary.initialValues;
  instance.intendedNaNs = [...new Set([...instance.intendedNaNs, ...summary.intendedNaNs])];
  instance.link();
}

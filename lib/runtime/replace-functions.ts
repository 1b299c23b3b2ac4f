// Replaces old functions and classes wherever a heap holds them, in place.

import { findOwnerClass, findSuccessor } from './anchors';
import { virtualContexts } from './browser/globals';
import { proxies } from './browser/proxies';
import type { CompiledModule } from './compiler/compile';
import { readMarker, type FunctionInfo } from './compiler/functions';
import type { ModuleGraph } from './module-graph';

const MIN_ROW_LENGTH = 64;

const isPrimitive = (value: unknown): boolean =>
  typeof value !== 'object' && typeof value !== 'function';

type Constructor = { prototype?: object } & object;

/** Listing the keys of a longer array, to find named properties, would delay each keystroke. */
const MAX_SCANNED_LENGTH = 64;

/** The properties of `holder`, without the methods and accessors that the class `owner` declares. */
function listAttachedProperties(holder: object, owner: FunctionInfo) {
  const unitPrefix = owner.key.slice(0, owner.key.indexOf('/') + 1);
  return Reflect.ownKeys(holder).flatMap((key) => {
    const property = Object.getOwnPropertyDescriptor(holder, key)!;
    const marker = readMarker(property.value ?? property.get ?? property.set);
    const isDeclared = owner.isClass && !property.enumerable && marker?.key.startsWith(unitPrefix);
    return isDeclared ? [] : [[key, property] as const];
  });
}

/** Gives the new function what the run has attached to the old one. */
function transferProperties(
  old: Constructor,
  next: Constructor,
  before: FunctionInfo,
  after: FunctionInfo,
) {
  for (const [key, property] of listAttachedProperties(old, before)) {
    const isEdited = before.staticFields[String(key)] !== after.staticFields[String(key)];
    const isRedefined = Object.hasOwn(next, key) && !(after.isClass && property.enumerable);
    if (!isEdited && !isRedefined && key !== 'prototype') {
      Reflect.defineProperty(next, key, property);
    }
  }
  if (!old.prototype || !next.prototype || old.prototype === next.prototype) return;
  for (const [key, property] of listAttachedProperties(old.prototype, before)) {
    if (!Object.hasOwn(next.prototype, key)) Reflect.defineProperty(next.prototype, key, property);
  }
  if (!after.isClass && Object.getPrototypeOf(next.prototype) === Object.prototype) {
    Object.setPrototypeOf(next.prototype, Object.getPrototypeOf(old.prototype));
  }
  // An object that only a closure holds keeps the old prototype, which now defers to the new one.
  for (const key of Reflect.ownKeys(old.prototype)) Reflect.deleteProperty(old.prototype, key);
  Reflect.setPrototypeOf(old.prototype, next.prototype);
}

/** `replaced` holds the old version of each changed file. `roots` are changed in place. */
export function replaceFunctions(
  modules: ModuleGraph,
  replaced: Map<string, CompiledModule>,
  roots: object[],
): void {
  const replacements = new Map<unknown, object>();
  const visited = new Set<object>(roots);
  /** The replacements of frozen objects, which are frozen once their properties are replaced. */
  const frozen: object[] = [];

  function findReplacement(value: object): object {
    if (typeof value !== 'function') {
      const owner = findOwnerClass(value);
      if (owner && readMarker(owner)) replaceValue(owner);
      return replacements.get(value) ?? value;
    }
    const marker = readMarker(value);
    const oldFunctions = marker && !marker.isClosure && replaced.get(marker.file)?.functions;
    const before =
      oldFunctions &&
      oldFunctions.find(({ hash, key }) => hash === marker.hash && key === marker.key);
    if (!before) return value;
    const { functions } = modules.records.get(marker.file)!.compiled;
    const after = findSuccessor(before, functions, oldFunctions);
    if (!after || after.isClosure) return value;
    // A closure may hold the same function, and compare it or pass it to `removeEventListener`.
    if (before.isNested && after.key === before.key && after.hash === before.hash) return value;
    const next: Constructor = modules.instantiate(after);
    replacements.set(value, next).set(next, next);
    if (next === value) return next;
    if (value.prototype && next.prototype) replacements.set(value.prototype, next.prototype);
    if (Object.isFrozen(value)) frozen.push(next);
    transferProperties(value, next, before, after);
    return next;
  }

  function replaceValue(value: unknown): unknown {
    if (Object(value) !== value || proxies.has(value as object)) return value;
    const next =
      replacements.get(value) ??
      (visited.has(value as object) ? value : findReplacement(value as object));
    visited.add(next as object);
    return next;
  }

  function visitCollection(collection: Map<unknown, unknown> | Set<unknown>): void {
    // A subclass may override any method.
    const { prototype } = collection instanceof Map ? Map : Set;
    const entries: unknown[][] = [...Reflect.apply(prototype.entries, collection, [])];
    const nextEntries = entries.map((entry) => entry.map(replaceValue));
    // Clearing restarts the collection's iterators, so it is only done to keep the keys in order.
    if (entries.some(([key], index) => !Object.is(key, nextEntries[index][0]))) {
      Reflect.apply(prototype.clear, collection, []);
    }
    const insert = 'set' in prototype ? prototype.set : prototype.add;
    for (const entry of nextEntries) Reflect.apply(insert, collection, entry);
  }

  function visitItems(array: unknown[]): void {
    modules.host.guard.reportProgress();
    for (let index = 0; index < array.length; index++) {
      const item = array[index];
      if (typeof item !== 'object' && typeof item !== 'function') continue;
      const next = replaceValue(item);
      if (next !== item) Reflect.set(array, index, next);
    }
  }

  function visitObject(object: object): void {
    if (ArrayBuffer.isView(object) || virtualContexts.has(object)) return;
    if (typeof object === 'function' && !readMarker(object)) return;
    const prototype = Object.getPrototypeOf(object);
    if (prototype !== Object.prototype && prototype !== Array.prototype) {
      Reflect.setPrototypeOf(object, replaceValue(prototype) as object);
    }
    if (Array.isArray(object) && object.length > MAX_SCANNED_LENGTH) return visitItems(object);
    // Listing the keys of a grid's row costs a hundred times more than reading its numbers.
    if (Array.isArray(object) && object.length > MIN_ROW_LENGTH && object.every(isPrimitive))
      return;
    const isCollection = object instanceof Map || object instanceof Set;
    if (isCollection && !findOwnerClass(object)) visitCollection(object);
    for (const key of Reflect.ownKeys(object)) {
      const property = Object.getOwnPropertyDescriptor(object, key)! as Record<string, unknown>;
      for (const part of 'value' in property ? ['value'] : ['get', 'set']) {
        const next = replaceValue(property[part]);
        if (!Object.is(next, property[part])) Reflect.defineProperty(object, key, { [part]: next });
      }
    }
  }

  // The set grows during the loop.
  let count = 0;
  for (const object of visited) {
    if (++count % 1024 === 0) modules.host.guard.reportProgress();
    visitObject(object);
  }
  for (const object of frozen) Object.freeze(object);
}

// Names the functions, classes and built-ins in a heap, so that any instance can restore it.

import type { Anchor, Anchors } from '../engine/heap';
import { isPlainObject } from '../engine/plain-data';
import { virtualContexts } from './browser/globals';
import { proxies } from './browser/proxies';
import { MEDIA_CLASSES } from './browser/media';
import { formatMarker, parseMarker, readMarker } from './compiler/functions';
import type { FunctionInfo, FunctionMarker } from './compiler/functions';
import type { ModuleGraph } from './module-graph';

const BUILT_IN_NAMES =
  'Object Function Array Math JSON Number String Boolean Map Set Date RegExp Error TypeError RangeError parseInt parseFloat isNaN Uint8Array Uint8ClampedArray Int32Array Float32Array Float64Array';
export const PROTOTYPE_SUFFIX = '#prototype';
const CLOSURE_PREFIX = 'closure ';
const MAX_CLOSURE_DEPTH = 3;
const NODES_PER_PROGRESS_REPORT = 1024;

interface AnchorTable {
  ids: Map<unknown, string>;
  values: Map<string, object>;
}

const builtInsByGlobals = new WeakMap<object, AnchorTable>();

function listBuiltIns(globals: object): AnchorTable {
  const builtIns: AnchorTable = { ids: new Map(), values: new Map() };
  function addBuiltIn(id: string, value: unknown): void {
    if (Object(value) !== value || builtIns.ids.has(value)) return;
    builtIns.ids.set(value, id);
    builtIns.values.set(id, value as object);
  }
  const natives = BUILT_IN_NAMES.split(' ').map((name) => [name, Reflect.get(globalThis, name)]);
  const virtuals = Object.entries(Object.getOwnPropertyDescriptors({ ...MEDIA_CLASSES }))
    .concat(Object.entries(Object.getOwnPropertyDescriptors(globals)))
    .map(([name, { value }]) => [`virtual ${name}`, value]);
  for (const [name, owner] of [...natives, ...virtuals]) {
    addBuiltIn(name, owner);
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner ?? {}))) {
      addBuiltIn(`${name}.${key}`, value);
    }
  }
  builtInsByGlobals.set(globals, builtIns);
  return builtIns;
}

/** Shipped code changes nothing that it closes over, so such a closure is named by where it is kept. */
function listShippedClosures(modules: ModuleGraph): AnchorTable {
  const closures: AnchorTable = { ids: new Map(), values: new Map() };
  function addClosures(owner: object, path: string, depth: number): void {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      const [id, marker] = [`${path}.${key}`, readMarker(value)];
      if (marker?.isClosure && !modules.sources.edited.has(marker.file)) {
        if (!closures.ids.has(value)) closures.ids.set(value, id);
        closures.values.set(id, value);
      } else if (depth < MAX_CLOSURE_DEPTH && (isPlainObject(value) || Array.isArray(value))) {
        addClosures(value, id, depth + 1);
      }
    }
  }
  for (const [file, { compiled, scope }] of modules.records) {
    if (!compiled.isEdited) addClosures(scope, CLOSURE_PREFIX + file, 0);
  }
  return closures;
}

/** The function of `functions` that stands for the one of `oldFunctions` that has `marker`. */
export function findSuccessor(
  marker: FunctionMarker,
  functions: FunctionInfo[],
  oldFunctions: FunctionInfo[] = [],
): FunctionInfo | undefined {
  const sameKey = functions.find(({ key }) => key === marker.key);
  if (sameKey?.hash === marker.hash) return sameKey;

  // Functions of one unit and one name differ by an ordinal, which an insertion or a deletion shifts.
  const prefix = marker.key.slice(0, marker.key.lastIndexOf(':') + 1);
  const [before, after] = [oldFunctions, functions].map((all) =>
    all.filter(({ key }) => key.startsWith(prefix)),
  );
  const hasSameCount = before.length === after.length;
  if (hasSameCount && !sameKey?.isNested) return sameKey;
  const moved = after.find(
    ({ key, hash }) =>
      hash === marker.hash && !before.some((old) => old.key === key && old.hash === hash),
  );
  const isTaken = !hasSameCount && before.some(({ hash }) => hash === sameKey?.hash);
  return moved ?? (isTaken ? undefined : sameKey);
}

/** Whether a new evaluation of the code could not take on the copied properties of `value`. */
function isUnrestorable(value: object, owner: object): boolean {
  if (!Object.isExtensible(value) && Object.keys(value).length > 0) return true;
  const parent: object = Object.getPrototypeOf(owner);
  const marker = readMarker(parent);
  if (!marker) return false;
  // A plain function's prototype is copied, and a class would still inherit from the original.
  return (
    marker.isClosure || Boolean(Object.getOwnPropertyDescriptor(parent, 'prototype')?.writable)
  );
}

/** The class whose `prototype` is `value`. A plain function's prototype is ordinary data. */
export function findOwnerClass(value: object): object | undefined {
  if (!Object.hasOwn(value, 'constructor')) return undefined;
  const property = Object.getOwnPropertyDescriptor(Object(value.constructor), 'prototype');
  return property?.value === value && !property.writable ? value.constructor : undefined;
}

/** With `copiesProperties`, what the code has attached to functions is part of the image. */
export function createAnchors(
  modules: ModuleGraph,
  context: CanvasRenderingContext2D,
  copiesProperties = true,
): Anchors {
  const { globals, guard } = modules.host;
  const builtIns = builtInsByGlobals.get(globals) ?? listBuiltIns(globals);
  const classes = new Map<string, object>();
  let closures: AnchorTable | undefined;
  const getShippedClosures = () => (closures ??= listShippedClosures(modules));
  let nodeCount = 0;

  function identify(value: object): Anchor | null | undefined {
    if (builtIns.ids.has(value)) return { id: builtIns.ids.get(value)! };
    if (proxies.has(value)) return null;
    if (virtualContexts.has(value)) return { id: 'canvas' in value ? 'context' : 'canvas' };
    const owner = typeof value === 'function' ? value : findOwnerClass(value);
    if (!owner) return undefined;
    const marker = readMarker(owner);
    if (marker?.isClosure && getShippedClosures().ids.has(value))
      return { id: getShippedClosures().ids.get(value)! };
    if (!marker || marker.isClosure || isUnrestorable(value, owner)) return null;

    const keys = copiesProperties ? Object.keys(value) : [];
    const isEdited = modules.sources.edited.has(marker.file);
    if (
      copiesProperties &&
      isEdited &&
      Object.getOwnPropertyDescriptor(value, 'prototype')?.writable
    ) {
      // A generator function's prototype is the engine's.
      if (Object.getPrototypeOf(value) === Function.prototype) keys.push('prototype');
    }
    return { id: formatMarker(marker) + (owner === value ? '' : PROTOTYPE_SUFFIX), keys };
  }

  function resolve(id: string): object {
    if (builtIns.values.has(id)) return builtIns.values.get(id)!;
    if (id.startsWith(CLOSURE_PREFIX)) return getShippedClosures().values.get(id)!;
    if (id === 'context' || id === 'canvas') return id === 'canvas' ? context.canvas : context;
    if (id.endsWith(PROTOTYPE_SUFFIX)) {
      return Reflect.get(resolve(id.slice(0, -PROTOTYPE_SUFFIX.length)), 'prototype');
    }
    const marker = parseMarker(id);
    modules.load(marker.file);
    const info = findSuccessor(marker, modules.records.get(marker.file)!.compiled.functions)!;
    const value = classes.get(id) ?? modules.instantiate(info);
    if (info.isClass) classes.set(id, value);
    return value;
  }

  return {
    identify,
    resolve,
    reportProgress(itemCount) {
      nodeCount += 1 + itemCount;
      if (nodeCount < NODES_PER_PROGRESS_REPORT) return;
      nodeCount = 0;
      guard.reportProgress();
    },
  };
}

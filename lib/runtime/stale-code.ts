// Finds the old code that a patch would leave running.

import type { HeapImage } from '../engine/heap';
import { findSuccessor, PROTOTYPE_SUFFIX } from './anchors';
import { formatMarker, readMarker, type FunctionInfo } from './compiler/functions';
import type { PatchPlan } from './hot-patch';
import type { RuntimeInstance } from './instance';
import { readEditedVariables } from './variables';

/** What a function or class holds, without the function itself unless it has private fields. */
function listHeldValues(definition: object): unknown[] {
  if (readMarker(definition)?.isClosure) return [definition];
  const properties = Object.values(Object.getOwnPropertyDescriptors(definition));
  return properties.filter(({ enumerable }) => enumerable).map(({ value }) => value);
}

/** An image of all that the patch leaves as it is. */
function encodeKeptValues(instance: RuntimeInstance, plan: PatchPlan): HeapImage {
  const values = plan.summary.modules.flatMap(({ compiled: { file, units } }) => {
    const record = instance.modules.records.get(file);
    if (!record) return [];
    const kept = units.filter(
      (unit) => unit.kind !== 'definition' && !plan.units.get(file)?.has(unit),
    );
    const variables = kept.flatMap(({ names }) => names.map((name) => record.scope[name]));
    return [variables, [...record.definitions.values()].map(listHeldValues)];
  });
  return instance.encode([instance.moment.state, instance.browser.omitOwners(plan.undone), values]);
}

/** The markers of the functions in `image`, and of the classes that its objects inherit from. */
function listHeldMarkers(instance: RuntimeInstance, { nodes }: HeapImage): Set<string> {
  const anchors = nodes.filter(({ kind }) => kind === 'anchor');
  const markers = new Set(anchors.map(({ data }) => String(data).replace(PROTOTYPE_SUFFIX, '')));
  const getMarker = (value: object) => {
    const marker = readMarker(value);
    return marker ? formatMarker(marker) : '';
  };
  for (const { definitions } of instance.modules.records.values()) {
    for (let value of definitions.values()) {
      if (!markers.has(getMarker(value))) continue;
      while ((value = Object.getPrototypeOf(value))) markers.add(getMarker(value));
    }
  }
  return markers;
}

/** Whether a frozen or sealed object of `image` holds one of `functions`. */
function isInFrozenObject({ nodes }: HeapImage, functions: FunctionInfo[]): boolean {
  const markers = new Set<unknown>(functions.map(formatMarker));
  const isMatch = (slot: unknown) => Array.isArray(slot) && markers.has(nodes[slot[0]].data);
  return nodes.some(
    ({ integrity, items, properties }) =>
      integrity && (properties.some(isMatch) || items?.some(isMatch)),
  );
}

/** The keys of an object literal before an edit, and those that the edit adds. */
type GrownLiteral = [oldKeys: string[], addedKeys: string[]];

function listGrownLiterals(old: FunctionInfo, next: FunctionInfo): GrownLiteral[] {
  const listUnmatched = (one: FunctionInfo, other: FunctionInfo) =>
    one.literalKeys.filter((keys) => !other.literalKeys.map(String).includes(String(keys)));
  return listUnmatched(old, next).flatMap((oldKeys) =>
    listUnmatched(next, old)
      .filter((keys) => keys.some((key) => oldKeys.includes(key)))
      .map((keys): GrownLiteral => [oldKeys, keys.filter((key) => !oldKeys.includes(key))]),
  );
}

/** Whether a top-level variable holds an object from before its literal grew. */
function holdsOldLiteral(instance: RuntimeInstance, literals: GrownLiteral[]): boolean {
  if (literals.every(([, addedKeys]) => addedKeys.length === 0)) return false;
  const { nodes } = instance.encode(readEditedVariables(instance.modules));
  return nodes.some(({ properties }) => {
    const hasKey = (key: string) => properties.includes(key);
    return literals.some(([oldKeys, added]) => oldKeys.every(hasKey) && !added.every(hasKey));
  });
}

/** Whether the heap may hold a function, or an object that it made, that the patch cannot update. */
export function leavesOldCode(instance: RuntimeInstance, plan: PatchPlan): boolean {
  const edited: FunctionInfo[] = [];
  const unreplaceable: FunctionInfo[] = [];
  const grownLiterals: GrownLiteral[] = [];
  let [mayBeHidden, mayBeFrozen] = [false, false];
  for (const { compiled } of plan.summary.modules) {
    const oldFunctions = plan.replaced.get(compiled.file)?.functions ?? [];
    for (const old of oldFunctions) {
      const next = findSuccessor(old, compiled.functions, oldFunctions);
      if (next?.hash === old.hash) continue;
      if (old.isInDescriptor) return true;
      const addsField = next?.fieldNames.some((name) => !old.fieldNames.includes(name)) ?? false;
      edited.push(old);
      if (next) grownLiterals.push(...listGrownLiterals(old, next));
      mayBeHidden ||= old.mayBeHidden || addsField;
      mayBeFrozen ||= !old.className && compiled.words.has('freeze');
      if (!next || addsField || (next.isClosure && !old.isClosure)) unreplaceable.push(old);
    }
  }
  if (holdsOldLiteral(instance, grownLiterals)) return true;
  if (!mayBeHidden && !mayBeFrozen && unreplaceable.length === 0) return false;

  const image = encodeKeptValues(instance, plan);
  if ((mayBeHidden && !image.isComplete) || isInFrozenObject(image, edited)) return true;
  const markers = listHeldMarkers(instance, image);
  return unreplaceable.some((info) => markers.has(formatMarker(info)));
}

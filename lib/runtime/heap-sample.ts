// Looks at a bounded sample of a heap, quickly enough for every frame.

import { mixValue } from '../engine/heap-hash';
import { proxies } from './browser/proxies';
import { CodeError, type SourceLocation } from './problem';

/** Left to grow, a worker's memory takes the whole tab down with it. */
export const MAX_HEAP_BYTES = 256_000_000;
const MAX_VALUES = 3_000;
const MAX_ITEMS_PER_COLLECTION = 128;
const BYTES_PER_VALUE = 8;
const BYTES_PER_OBJECT = 32;
const MIN_SHARED_STRING_LENGTH = 64;
/** Listing a large object's keys takes long, so the list serves this many samples. */
const KEY_LIST_USES = 60;

export interface HeapSample {
  /** Estimates, for each root and in all. */
  rootBytes: Map<string, number>;
  byteCount: number;
  objectCount: number;
  /** Changes when a sampled value does. */
  hash: number;
  /** The keys that lead to each `NaN`. */
  nanPaths: string[][];
}

interface Entry {
  value: unknown;
  /** How many values of the heap this one stands for. */
  weight: number;
  key: string | number;
  root: string;
  parent?: Entry;
}

const keyLists = new WeakMap<object, { keys: string[]; useCount: number }>();

function listKeys(value: object): string[] {
  const cached = keyLists.get(value);
  if (cached && cached.useCount++ < KEY_LIST_USES) return cached.keys;
  const keys = Object.keys(value);
  if (keys.length > MAX_VALUES) keyLists.set(value, { keys, useCount: 0 });
  return keys;
}

function getPath(entry: Entry | undefined): string[] {
  const path: string[] = [];
  for (; entry; entry = entry.parent) path.unshift(String(entry.key));
  return path;
}

/** Samples with different values of `offset` look at different items of a long array. */
export function sampleHeap(roots: Record<string, unknown>, offset = 0): HeapSample {
  const sample: HeapSample = {
    rootBytes: new Map(),
    byteCount: 0,
    objectCount: 0,
    hash: 0,
    nanPaths: [],
  };
  const queue: Entry[] = [];
  const seen = new Map<unknown, Entry>();
  let valueCount = 0;

  function addValue(value: unknown, key: string | number, weight: number, parent?: Entry): void {
    valueCount += 1;
    const isObject = typeof value === 'function' || (typeof value === 'object' && value !== null);
    const isLongText = typeof value === 'string' && value.length >= MIN_SHARED_STRING_LENGTH;
    if (!isObject) sample.hash = mixValue(sample.hash, isLongText ? value.length : value);
    if (Number.isNaN(value)) sample.nanPaths.push([...getPath(parent), String(key)]);
    if (!isObject && !isLongText) return;
    const known = seen.get(value);
    // A value that is met twice is shared, so it stands for itself alone.
    if (known) return void (known.weight = 1);
    const entry = { value, key, weight, parent, root: parent?.root ?? String(key) };
    seen.set(value, entry);
    queue.push(entry);
  }

  function addItems(
    entry: Entry,
    length: number,
    addItem: (index: number, weight: number) => void,
  ) {
    sample.hash = mixValue(sample.hash, length);
    // Past the budget, a value counts for its own size, and its items are not looked at.
    if (valueCount > MAX_VALUES) return;
    const stride = Math.ceil(length / MAX_ITEMS_PER_COLLECTION);
    // Most collections change at one of their ends.
    if (stride > 1) for (const index of [0, length - 1]) addItem(index, entry.weight);
    const first = stride > 1 ? 1 + (offset % stride) : 0;
    const end = stride > 1 ? length - 1 : length;
    for (let index = first; index < end; index += stride) addItem(index, entry.weight * stride);
  }

  /** Queues the entry's children, and returns its own size. */
  function visitEntry(entry: Entry): number {
    const { value } = entry;
    if (typeof value === 'string') return value.length;
    if (proxies.has(value as object)) return 0;
    if (value instanceof ArrayBuffer) return value.byteLength;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const array = value as unknown[];
      if (!Array.isArray(value)) addValue(value.buffer, 'buffer', entry.weight, entry);
      addItems(entry, array.length ?? 0, (index, weight) =>
        addValue(array[index], index, weight, entry),
      );
      return Array.isArray(value) ? BYTES_PER_VALUE * value.length : 0;
    }
    if (value instanceof Map || value instanceof Set) {
      const count = valueCount > MAX_VALUES ? 0 : Math.min(value.size, MAX_ITEMS_PER_COLLECTION);
      const items = value.values();
      sample.hash = mixValue(sample.hash, value.size);
      for (let index = 0; index < count; index++) {
        addValue(items.next().value, index, (entry.weight * value.size) / count, entry);
      }
      return 3 * BYTES_PER_VALUE * value.size;
    }
    if (valueCount > MAX_VALUES) return 0;
    const keys = listKeys(value as object);
    addItems(entry, keys.length, (index, weight) => {
      // A getter is not called, since it could do anything.
      const property = Object.getOwnPropertyDescriptor(value, keys[index]);
      addValue(property?.value, keys[index], weight, entry);
    });
    return BYTES_PER_VALUE * keys.length;
  }

  for (const [name, value] of Object.entries(roots)) addValue(value, name, 1);
  for (const entry of queue) {
    const byteCount = entry.weight * (BYTES_PER_OBJECT + visitEntry(entry));
    sample.rootBytes.set(entry.root, (sample.rootBytes.get(entry.root) ?? 0) + byteCount);
    sample.byteCount += byteCount;
  }
  sample.objectCount = queue.reduce((sum, { weight }) => sum + weight, 0);
  return sample;
}

/** Throws if the heap is over the limit, and names its largest root. */
export function enforceHeapLimit(
  { byteCount, rootBytes }: Pick<HeapSample, 'byteCount' | 'rootBytes'>,
  locate: (name: string) => SourceLocation | undefined,
): void {
  if (byteCount <= MAX_HEAP_BYTES) return;
  const [[subject]] = [...rootBytes].sort(([, a], [, b]) => b - a);
  const kind = subject.startsWith('state') ? 'too-big' : 'leak';
  throw new CodeError({ kind, subject, ...locate(subject) });
}

// The built-in types that a heap image can hold: how each is recognised and constructed.

/** Listing the keys of a longer array, to find named properties, costs more than copying it. */
const MAX_SCANNED_LENGTH = 10_000;
const MAX_SCANNED_VIEW_LENGTH = 64;
const MIN_SPARSE_LENGTH = 1_000_000;

type ViewConstructor = new (buffer: ArrayBuffer, offset: number, length: number) => object;
type ViewData = [name: string, offset: number, length: number];

export const CONSTRUCTORS = {
  object: () => ({}),
  array: () => [],
  map: () => new Map(),
  set: () => new Set(),
  error: () => new Error(),
  date: (timeMs: number) => new Date(timeMs),
  regexp: (pattern: RegExp) => new RegExp(pattern),
  buffer: (buffer: ArrayBuffer) => buffer.slice(0),
  view: ([name, ...range]: ViewData, buffer: ArrayBuffer) =>
    new (Reflect.get(globalThis, name) as ViewConstructor)(buffer, ...range),
  pixels: (width: number, pixels: ImageDataArray) => new ImageData(pixels, width),
  symbol: ([description, key]: string[]) => (key ? Symbol.for(key) : Symbol(description)),
};

export type NodeKind = keyof typeof CONSTRUCTORS;

export const getTag = (value: unknown): string =>
  Object.prototype.toString.call(value).slice(8, -1);

/** Such an array, indexed by a hash or a timestamp, is copied key by key. */
function isSparse(array: unknown[]): boolean {
  const isHole = (fraction: number) => !(Math.floor(fraction * array.length) in array);
  return array.length >= MIN_SPARSE_LENGTH && [0.1, 0.3, 0.7].every(isHole);
}

/** Returns the node's kind, its data and its items, or nothing for a type that cannot be copied. */
export function classifyObject(value: object): [NodeKind, unknown?, unknown[]?] | undefined {
  if (Array.isArray(value)) return ['array', undefined, isSparse(value) ? [] : value];
  const tag = getTag(value);
  if (tag === 'Object') return ['object'];
  if (tag === 'Error') return ['error'];
  // A subclass may override the iterator.
  if (value instanceof Map)
    return ['map', undefined, [...Map.prototype.entries.call(value)].flat()];
  if (value instanceof Set) return ['set', undefined, [...Set.prototype.values.call(value)]];
  if (value instanceof Date) return ['date', value.getTime()];
  if (value instanceof RegExp) return ['regexp', new RegExp(value)];
  if (value instanceof ArrayBuffer) return ['buffer', value.slice(0)];
  if (tag === 'ImageData')
    return ['pixels', (value as ImageData).width, [(value as ImageData).data]];
  if (!ArrayBuffer.isView(value)) return undefined;
  const length = (value as Uint8Array).length ?? value.byteLength;
  return ['view', [tag, value.byteOffset, length], [value.buffer]];
}

export function listKeys(value: object, kind: NodeKind): (string | symbol)[] {
  if (kind === 'pixels') return [];
  const isList = Array.isArray(value) ? !isSparse(value) : kind === 'view';
  if (!isList) return Reflect.ownKeys(value);
  const maxLength = kind === 'view' ? MAX_SCANNED_VIEW_LENGTH : MAX_SCANNED_LENGTH;
  if ((value as unknown[]).length > maxLength) return [];
  const keys = Object.keys(value);
  // Indexes are listed first.
  const names = keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
  return [...names, ...Object.getOwnPropertySymbols(value)];
}

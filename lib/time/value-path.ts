// A path is a list of dot-separated segments. A backslash escapes the character after it.
//
//   x       the property or array index `x`
//   :alice  the Map value at the string key 'alice'
//   #3      the Map value at the number key 3
//   @3      the Set element, or the Map entry `{ key, value }`, at iteration index 3
//   ~3      the own property at index 3, for a key that is a symbol or exceeds MAX_KEY_LENGTH
//
// Map values are addressed by key where possible, so that a plot survives deletions before them.

const MAX_KEY_LENGTH = 60;
/** A prefix and a fully escaped key. */
export const MAX_SEGMENT_LENGTH = 1 + 2 * MAX_KEY_LENGTH;
const PREFIX = /^[:#@~]/;

type Accessor = (parent: object) => unknown;

/** The built-in type tag, which unlike `instanceof` also identifies objects of another realm. */
export const getTypeTag = (value: object) => Object.prototype.toString.call(value).slice(8, -1);

export const isMap = (value: object): value is Map<unknown, unknown> =>
  value instanceof Map || getTypeTag(value) === 'Map';

export const isSet = (value: object): value is Set<unknown> =>
  value instanceof Set || getTypeTag(value) === 'Set';

export function listOwnKeys(value: object): (string | symbol)[] {
  const keys: (string | symbol)[] = Object.keys(value);
  for (const symbol of Object.getOwnPropertySymbols(value)) {
    if (Object.prototype.propertyIsEnumerable.call(value, symbol)) keys.push(symbol);
  }
  return keys;
}

/** Uses the built-in iterators, since a subclass may override its own with an infinite one. */
export function iterateCollection(collection: object): IterableIterator<unknown> {
  return isMap(collection)
    ? Map.prototype.entries.call(collection)
    : Set.prototype.values.call(collection);
}

const escapeKey = (key: string) => key.replace(/[.\\]/g, '\\$&');

/** `index` is the index of `key` in `listOwnKeys`. */
export function encodePropertySegment(key: string | symbol, index: number): string {
  if (typeof key === 'symbol' || key.length > MAX_KEY_LENGTH) return `~${index}`;
  return (PREFIX.test(key) ? '\\' : '') + escapeKey(key);
}

/** Returns undefined for a `key` that can only be addressed by iteration index. */
export function encodeMapKeySegment(key: unknown): string | undefined {
  if (typeof key === 'number') return `#${escapeKey(String(key))}`;
  if (typeof key === 'string' && key.length <= MAX_KEY_LENGTH) return `:${escapeKey(key)}`;
}

export const encodeIterationSegment = (index: number) => `@${index}`;

function splitPath(path: string): string[] {
  const segments: string[] = [];
  let start = 0;
  for (let index = 0; index < path.length; index++) {
    if (path[index] === '\\') index++;
    else if (path[index] === '.') {
      segments.push(path.slice(start, index));
      start = index + 1;
    }
  }
  return [...segments, path.slice(start)];
}

function readIterationIndex(collection: object, index: number): unknown {
  let currentIndex = 0;
  for (const element of iterateCollection(collection)) {
    if (currentIndex++ < index) continue;
    if (!isMap(collection)) return element;
    const [key, value] = element as [unknown, unknown];
    return { key, value };
  }
}

function compileSegment(segment: string): Accessor {
  const prefix = PREFIX.exec(segment)?.[0] ?? '';
  const key = segment.slice(prefix.length).replace(/\\([^])/g, '$1');
  const numericKey = Number(key);
  if (prefix === ':') return (parent) => Map.prototype.get.call(parent, key);
  if (prefix === '#') return (parent) => Map.prototype.get.call(parent, numericKey);
  if (prefix === '') return (parent) => Reflect.get(parent, key);
  if (!/^\d+$/.test(key)) return () => undefined;
  if (prefix === '@') return (parent) => readIterationIndex(parent, numericKey);
  return (parent) => {
    const ownKey = listOwnKeys(parent).at(numericKey);
    return ownKey === undefined ? undefined : Reflect.get(parent, ownKey);
  };
}

/** Parses `path` once. The result returns undefined if a segment is missing or a getter throws. */
export function compilePath(path: string): (roots: object) => unknown {
  const accessors = splitPath(path).map(compileSegment);
  return (roots) => {
    let value: unknown = roots;
    try {
      for (const readChild of accessors) {
        if (typeof value !== 'object' || value === null) return undefined;
        value = readChild(value);
      }
      return value;
    } catch {
      return undefined;
    }
  };
}

export const readPath = (roots: object, path: string): unknown => compilePath(path)(roots);

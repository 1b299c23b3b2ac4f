import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cloneHeap, decodeHeap, encodeHeap } from './heap';

class Particle {
  getSpeed() {
    return 1;
  }
}
class Stack extends Array {}
const getConstant = () => 1;
const setNothing = () => {};

const createBuffer = (seed: number) => Float64Array.of(seed, -seed, 0.5).buffer;

/** Each takes a number and a buffer that the whole graph shares. These need no function of this thread. */
const PORTABLE_FACTORIES = {
  object: () => ({}),
  dictionary: () => Object.create(null),
  array: () => [],
  sparseArray: () => new Array(3),
  map: () => new Map(),
  set: () => new Set(),
  date: (seed) => new Date(seed),
  regexp: (seed) => Object.assign(/a+/gu, { lastIndex: seed }),
  buffer: createBuffer,
  floats: (_, buffer) => new Float64Array(buffer, 8, 2),
  bytes: (seed, buffer) => new Uint8Array(buffer, seed % 8, 5),
  dataView: (seed, buffer) => new DataView(buffer, seed % 8),
};
const LOCAL_FACTORIES = {
  ...PORTABLE_FACTORIES,
  instance: () => new Particle(),
  subclass: () => new Stack(),
  accessor: () => Object.defineProperty({}, 'size', { get: getConstant, set: setNothing }),
};

const primitive = fc.oneof(
  fc.double(),
  fc.string(),
  fc.bigInt(),
  fc.constantFrom(null, undefined, true, -0, NaN, Infinity),
);

function createGraphArbitrary(factories, symbols: symbol[] = []) {
  const slot = fc.oneof(fc.record({ index: fc.nat() }), fc.record({ value: primitive }));
  const property = fc.record({
    key: fc.constantFrom('a', 'b', '7', '__proto__', ...symbols),
    slot,
    flags: fc.record({ enumerable: fc.boolean(), writable: fc.boolean() }),
  });
  const node = fc.record({
    kind: fc.constantFrom(...Object.keys(factories)),
    seed: fc.nat(1000),
    properties: fc.uniqueArray(property, { selector: ({ key }) => key, maxLength: 4 }),
    isFrozen: fc.boolean(),
  });

  return fc.array(node, { minLength: 1, maxLength: 25, size: 'max' }).map((nodes) => {
    const buffer = createBuffer(3);
    const values = nodes.map(({ kind, seed }) => factories[kind](seed, buffer));
    const resolveSlot = (slot) =>
      'index' in slot ? values[slot.index % values.length] : slot.value;
    nodes.forEach(({ properties, isFrozen }, index) => {
      const target = values[index];
      if (ArrayBuffer.isView(target)) return;
      for (const { key, slot, flags } of properties) {
        const value = resolveSlot(slot);
        if (Array.isArray(target)) target.push(value);
        else if (target instanceof Set) target.add(value);
        else if (target instanceof Map) target.set(value, resolveSlot(properties[0].slot));
        else if (typeof key === 'string' || Object.getPrototypeOf(target) === Object.prototype) {
          Object.defineProperty(target, key, { ...flags, value, configurable: true });
        }
      }
      if (isFrozen) Object.freeze(target);
    });
    return values;
  });
}

/** Lists all that can be observed of a graph, with each object as its index in the order of visit. */
function describeGraph(root: unknown) {
  const indexes = new Map<object, number>();
  function describeSlot(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (!indexes.has(value)) indexes.set(value, indexes.size);
    return { index: indexes.get(value) };
  }
  function describeContents(value) {
    if (value instanceof Map) return [...value].map((pair) => pair.map(describeSlot));
    if (value instanceof Set) return [...value].map(describeSlot);
    if (value instanceof Date) return value.getTime();
    if (value instanceof RegExp) return [value.source, value.flags];
    if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
    if (!ArrayBuffer.isView(value)) return null;
    return [describeSlot(value.buffer), value.byteOffset, value.byteLength];
  }

  describeSlot(root);
  const nodes = [];
  for (const value of indexes.keys()) {
    nodes.push({
      constructor: Object.getPrototypeOf(value)?.constructor,
      isExtensible: Object.isExtensible(value),
      contents: describeContents(value),
      properties: Reflect.ownKeys(value).map((key) => {
        const descriptor = Object.getOwnPropertyDescriptor(value, key);
        return [key, { ...descriptor, value: describeSlot(descriptor.value) }];
      }),
    });
  }
  return { nodes, objects: new Set(indexes.keys()) };
}

function expectSeparateCopy(copy: unknown, original: unknown) {
  const [actual, expected] = [describeGraph(copy), describeGraph(original)];
  expect(actual.nodes).toEqual(expected.nodes);
  expect([...actual.objects].some((value) => expected.objects.has(value))).toBe(false);
}

test('a graph comes back with its prototypes, descriptors, cycles and shared references', () => {
  const symbols = [Symbol('unique'), Symbol.for('registered'), Symbol.iterator];
  const property = fc.property(createGraphArbitrary(LOCAL_FACTORIES, symbols), (graph) => {
    const image = encodeHeap(graph);
    expect(image.isComplete).toBe(true);
    const copy = decodeHeap(image);
    expectSeparateCopy(copy, graph);
    expectSeparateCopy(decodeHeap(image), copy);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the image of a graph without functions or symbols can be posted to another thread', () => {
  const property = fc.property(createGraphArbitrary(PORTABLE_FACTORIES), (graph) => {
    const image = encodeHeap(graph);
    expect(image.isPortable).toBe(true);
    expectSeparateCopy(decodeHeap(structuredClone(image)), graph);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['seal', 'preventExtensions'])('after Object.%s, a copy is still writable', (method) => {
  const graph = [Object[method]({ x: 1 }), Object[method]([1, 2])];
  expectSeparateCopy(cloneHeap(graph), graph);
});

test('an image does not change with the graph that it was taken from', () => {
  const graph = { cells: Uint8Array.of(1), items: [1], seen: new Set() };
  const image = encodeHeap(graph);
  graph.cells[0] = 2;
  graph.items.push(2);
  graph.seen.add(2);
  expect(decodeHeap(image)).toEqual({ cells: Uint8Array.of(1), items: [1], seen: new Set() });
});

test('a chain of 100,000 objects does not overflow the stack', () => {
  let head = null;
  for (let index = 0; index < 100_000; index++) head = { next: head };
  let length = 0;
  for (let node = cloneHeap(head); node; node = node.next) length += 1;
  expect(length).toBe(100_000);
});

test.each([
  ['a WeakMap', new WeakMap()],
  ['an iterator', [1].values()],
  ['a generator', (function* () {})()],
])('an image with %s is marked incomplete', (_, value) => {
  expect(encodeHeap({ value }).isComplete).toBe(false);
});

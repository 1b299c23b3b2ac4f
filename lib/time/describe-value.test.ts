import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compilePath, describeValue, readPath } from './describe-value';
import type { ContainerNode, Expansions, ValueNode } from './value-node';
import { valueNodeSchema } from './value-schema';

const flattenNodes = (node: ValueNode): ValueNode[] => [
  node,
  ...((node as ContainerNode).children ?? []).flatMap(flattenNodes),
];

/** Opens every path, with `childCount` children each. */
const expandAll = (childCount = 40): Expansions =>
  new Proxy(
    {},
    { get: () => childCount, getOwnPropertyDescriptor: () => ({ configurable: true }) },
  );

function describeState(state: unknown, expansions: Expansions = {}) {
  const node = describeValue(state, 'state', expansions);
  expect(valueNodeSchema.parse(structuredClone(node))).toEqual(node);
  return node as ContainerNode;
}

const describeProperty = (value: unknown) => describeState({ value }).children![0];

const listNumbers = (node: ValueNode) =>
  flattenNodes(node).flatMap((child) =>
    child.kind === 'number' ? [[child.path, child.value] as const] : [],
  );

class Particle {
  x = 3;
}

describe('values', () => {
  test.each([
    [undefined, 'undefined', 'undefined'],
    [null, 'null', 'null'],
    [true, 'boolean', 'true'],
    ['up', 'string', "'up'"],
    ['a'.repeat(1e6), 'string', `'${'a'.repeat(61)}…'`],
    [12n, 'bigint', '12n'],
    [Symbol('id'), 'symbol', 'Symbol(id)'],
    [function update() {}, 'function', 'ƒ update()'],
    [new Date(86_400_000), 'date', '1970-01-02T00:00:00.000Z'],
    [new Date(NaN), 'date', 'Invalid Date'],
    [/a+/gi, 'regexp', '/a+/gi'],
    [new ArrayBuffer(16), 'buffer', 'ArrayBuffer(16)'],
    [new DataView(new ArrayBuffer(4)), 'buffer', 'DataView(4)'],
    [new RangeError('x < 0'), 'error', 'RangeError: x < 0'],
  ])('describes leaf %#', (value, kind, text) => {
    expect(describeProperty(value)).toEqual({ name: 'value', path: 'state.value', kind, text });
  });

  test.each([NaN, Infinity, -Infinity, -0])('preserves the number %d', (value) => {
    expect(describeProperty(value)).toMatchObject({ kind: 'number', value });
  });

  test.each([
    [{}, { kind: 'object' }],
    [new Particle(), { kind: 'object', className: 'Particle' }],
    [Object.create(null), { kind: 'object', className: null }],
    [[1, 2], { kind: 'array', size: 2 }],
    [new Float32Array(3), { kind: 'typed-array', className: 'Float32Array', size: 3 }],
    [new Set([1]), { kind: 'set', className: 'Set', size: 1 }],
    [runInNewContext('new Map([[1, 2]])'), { kind: 'map', className: 'Map', size: 1 }],
  ])('describes closed container %#', (value, expected) => {
    expect(describeProperty(value)).toEqual({ name: 'value', path: 'state.value', ...expected });
  });

  test('evaluates getters and reports exceptions', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const state = {
      get speed() {
        return 5;
      },
      get target() {
        throw new TypeError('no target');
      },
      proxy,
    };
    expect(describeState(state).children).toMatchObject([
      { value: 5 },
      { kind: 'thrown', text: 'TypeError: no target' },
      { kind: 'thrown' },
    ]);
    expect(readPath({ state }, 'state.target.x')).toBeUndefined();
  });

  test('marks cycles but not shared references', () => {
    const shared: Record<string, unknown> = {};
    const state = { first: shared, second: shared };
    shared.owner = state;
    const expected = { kind: 'object', children: [{ kind: 'cycle', text: 'state' }] };
    expect(describeState(state, expandAll()).children).toMatchObject([expected, expected]);
  });
});

describe('paths', () => {
  test('every kind of key has a distinct path that reads its value', () => {
    const state = {
      body: Object.assign([{ x: 1 }], { speed: 2 }),
      'a.b': 3,
      '@0': 4,
      ['k'.repeat(100)]: 5,
      map: Object.assign(
        new Map<unknown, number>([
          ['1', 7],
          [1, 8],
          [0.5, 9],
          [new Particle(), 10],
        ]),
        { 1: 6 },
      ),
      set: new Set([11]),
      [Symbol('id')]: 12,
    };
    const expected = [
      ['state.body.speed', 2],
      ['state.body.0.x', 1],
      ['state.a\\.b', 3],
      ['state.\\@0', 4],
      ['state.~3', 5],
      ['state.map.1', 6],
      ['state.map.:1', 7],
      ['state.map.#1', 8],
      ['state.map.#0\\.5', 9],
      ['state.map.@3.key.x', 3],
      ['state.map.@3.value', 10],
      ['state.set.@0', 11],
      ['state.~6', 12],
    ] as const;
    expect(listNumbers(describeState(state, expandAll()))).toEqual(expected);
    for (const [path, value] of expected) expect(readPath({ state }, path)).toBe(value);
  });

  test('a compiled path follows a Map key across deletions', () => {
    const state = new Map(Object.entries({ alice: 1, bob: 2 }));
    const readScore = compilePath('state.:bob');
    state.delete('alice');
    expect(readScore({ state })).toBe(2);
    state.delete('bob');
    expect(readScore({ state })).toBeUndefined();
  });

  test.each(['', 'state.x.y', 'state.:x', 'state.@0', 'state.set.@x', 'state.~9', 'state.\\'])(
    'returns undefined for %j',
    (path) => expect(readPath({ state: { x: 1, set: new Set([1]) } }, path)).toBeUndefined(),
  );

  test('property: the output passes the schema and numeric paths read back their values', () => {
    const key = fc.oneof(fc.string({ unit: fc.constantFrom(...'a0.\\:#@~') }), fc.string());
    const stateArbitrary = fc.anything({
      key,
      maxDepth: 3,
      withBigInt: true,
      withBoxedValues: true,
      withDate: true,
      withMap: true,
      withNullPrototype: true,
      withSet: true,
      withSparseArray: true,
      withTypedArray: true,
    });
    fc.assert(
      fc.property(fc.dictionary(key, stateArbitrary), (state) => {
        for (const [path, value] of listNumbers(describeState(state, expandAll()))) {
          expect(readPath({ state }, path)).toBe(value);
        }
      }),
      { seed: 1979, numRuns: 200 },
    );
  });
});

describe('limits', () => {
  test('lists the requested number of children', () => {
    const state = new Set(Array(100).keys());
    expect(describeState(state).omittedCount).toBe(60);
    expect(describeState(state, { state: 0 }).omittedCount).toBe(60);
    expect(describeState(state, { state: 80 }).omittedCount).toBe(20);
  });

  test('caps the node count without omitting siblings of large subtrees', () => {
    const array = new Uint8Array(4_000_001);
    const root = describeState({ a: array, b: array, c: array, score: 1 }, expandAll(Infinity));
    expect(flattenNodes(root)).toHaveLength(2000);
    expect(root.children).toMatchObject([
      { omittedCount: 3_999_001, truncated: true },
      { truncated: true },
      { children: [], truncated: true },
      { value: 1 },
    ]);
  });

  test.each([
    ['next', 33],
    ['.'.repeat(60), 9],
  ])('caps the depth and path length of an infinite list %#', (key, expectedCount) => {
    const createLink = (): object =>
      Object.defineProperty({}, key, { enumerable: true, get: createLink });
    expect(flattenNodes(describeState(createLink(), expandAll()))).toHaveLength(expectedCount);
  });

  test('does not enumerate a closed object or read all of a large array', () => {
    let accessCount = 0;
    const handler: ProxyHandler<object> = {
      get: (target, key) => (accessCount++, Reflect.get(target, key) ?? 0),
      ownKeys: () => ((accessCount = Infinity), []),
    };
    const state = { object: new Proxy({}, handler), array: new Proxy(Array(1e8), handler) };
    const { children } = describeState(state, { 'state.array': 40 });
    expect(children![1]).toMatchObject({ grid: { columnCount: 10_000, sampled: true } });
    expect(accessCount).toBeLessThan(120_000);
  });

  test('does not convert a very large bigint', () => {
    expect(describeProperty(1n << 10_000_000n)).toMatchObject({ text: '≥ 10n ** 60n' });
  });
});

describe('grids', () => {
  const getGrid = (cells: unknown, siblings = {}) =>
    (describeState({ cells, ...siblings }, { 'state.cells': 1 }).children![0] as ContainerNode)
      .grid;

  test('previews rows of numbers and booleans', () => {
    expect(getGrid([Int8Array.of(-2, 0, 5), [true, null, Infinity]])).toEqual({
      columnCount: 3,
      rowCount: 2,
      previewWidth: 3,
      previewHeight: 2,
      cells: [-2, 0, 5, 1, NaN, NaN],
      range: { min: -2, max: 5 },
      sampled: false,
    });
  });

  test('previews strings as indices into sorted labels', () => {
    expect(getGrid([[...'.#'], [0, '.']])).toMatchObject({
      labels: ['#', '.', '0'],
      cells: [1, 0, 2, 1],
    });
  });

  test.each([
    [6, { width: 3, height: 2 }, 3, 2],
    [6, { COLS: 2, ROWS: 3 }, 2, 3],
    [9, { size: 3 }, 3, 3],
    [256, {}, 16, 16],
    [256, { cols: 32, rows: 8 }, 32, 8],
  ])('infers the dimensions of %d values from %j', (length, siblings, columnCount, rowCount) => {
    expect(getGrid(new Uint8Array(length), siblings)).toMatchObject({ columnCount, rowCount });
  });

  test.each([
    ['ragged rows', [[1, 2], [3]]],
    ['objects', [[{}], [{}]]],
    ['long strings', [['a'.repeat(13)], ['b']]],
    ['a small square', new Uint8Array(225)],
    ['a flat array of strings', Array(256).fill('a')],
  ])('does not preview %s', (_, cells) => expect(getGrid(cells)).toBeUndefined());

  test('averages the blocks of 4 million values and finds their exact range', () => {
    const cells = new Float32Array(2048 * 2048);
    cells[33 * 2048 + 65] = 1024;
    cells[cells.length - 1] = -2048;
    const expectedCells = Array(4096).fill(0).with(66, 1).with(4095, -2);
    expect(getGrid(cells)).toMatchObject({
      cells: expectedCells,
      range: { min: -2048, max: 1024 },
      sampled: false,
    });
  });

  test('caps the number of previews', () => {
    const state = Array.from({ length: 12 }, () => ({ cells: new Uint8Array(256) }));
    const nodes = flattenNodes(describeState(state, expandAll()));
    expect(nodes.filter((node) => 'grid' in node)).toHaveLength(8);
  });
});

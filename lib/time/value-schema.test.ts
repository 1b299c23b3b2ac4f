import { expect, test } from 'vitest';
import { valueNodeSchema } from './value-schema';

const leaf = { kind: 'number', name: 'x', path: 'state.x', value: NaN };
const createParent = (children: unknown[]) => ({ kind: 'array', name: '', path: '', children });
const createChain = (depth: number): object =>
  depth === 0 ? leaf : createParent([createChain(depth - 1)]);
const createGridNode = (overrides: object = {}) => ({
  ...createParent([]),
  grid: {
    columnCount: 2,
    rowCount: 1,
    previewWidth: 2,
    previewHeight: 1,
    cells: [0, NaN],
    sampled: false,
    ...overrides,
  },
});
const cyclicNode = createParent([]);
cyclicNode.children.push(cyclicNode, cyclicNode);

test.each([
  ['the maximum depth', createChain(32)],
  ['the maximum child count', createParent(Array(1000).fill(leaf))],
  ['the maximum grid count', createParent(Array(8).fill(createGridNode()))],
])('accepts %s', (_, node) => expect(valueNodeSchema.parse(node)).toEqual(node));

test.each(
  [
    ['null', null],
    ['an unknown kind', { ...leaf, kind: 'html' }],
    ['a string as a number', { ...leaf, value: '1' }],
    ['a long name', { ...leaf, name: 'x'.repeat(65) }],
    ['a long path', { ...leaf, path: 'x'.repeat(1025) }],
    ['excessive depth', createChain(33)],
    ['a cycle', cyclicNode],
    ['too many nodes', createParent(Array(50).fill(createParent(Array(50).fill(leaf))))],
    ['a large sparse array of children', createParent(Array(2 ** 31))],
    ['a large sparse array of cells', createGridNode({ cells: Array(2 ** 31) })],
    ['null as cells', createGridNode({ cells: null })],
    ['a cell count that differs from the preview area', createGridNode({ cells: [0] })],
    ['a wide preview', createGridNode({ previewWidth: 65, cells: Array(65).fill(0) })],
    ['too many grids', createParent(Array(9).fill(createGridNode()))],
  ].map(([title, node]) => ({ title, getNode: () => node })),
)('rejects $title', ({ getNode }) => {
  expect(valueNodeSchema.safeParse(getNode()).success).toBe(false);
});

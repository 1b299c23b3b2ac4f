import {
  MAX_LABEL_COUNT,
  MAX_LABEL_LENGTH,
  MAX_PREVIEW_SIDE,
  type GridDescription,
} from './value-node';

/** The number of values that all the grids of one description may read in full. */
export const MAX_SCAN_COUNT = 2 ** 22;
/** The values read along each side of a block, for a grid that exceeds the scan budget. */
const BLOCK_SAMPLE_SIDE = 4;
const MIN_SQUARE_LENGTH = 256;

const DIMENSION_KEYS = [
  ['width', 'height'],
  ['cols', 'rows'],
  ['columns', 'rows'],
  ['w', 'h'],
  ['size', 'size'],
].flatMap((keys) => [keys, keys.map((key) => key.toUpperCase())]);

export interface ScanBudget {
  remainingScanCount: number;
}

interface Layout {
  array: ArrayLike<unknown>;
  nested: boolean;
  columnCount: number;
  rowCount: number;
}

type Preview = Pick<GridDescription, 'cells' | 'range' | 'labels' | 'sampled'>;

export const isTypedArray = (value: unknown): value is ArrayLike<unknown> =>
  ArrayBuffer.isView(value) && 'BYTES_PER_ELEMENT' in value;

const isIndexed = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || isTypedArray(value);

/** Returns NaN unless `parent` has an own property `key` that is a positive integer. */
function readDimension(parent: object | undefined, key: string): number {
  try {
    const value: unknown = parent && Object.hasOwn(parent, key) && Reflect.get(parent, key);
    return typeof value === 'number' && Number.isInteger(value) && value > 0 ? value : NaN;
  } catch {
    return NaN;
  }
}

function detectLayout(array: ArrayLike<unknown>, parent?: object): Layout | undefined {
  const { length, 0: firstElement } = array;
  if (length < 2) return;
  if (isIndexed(firstElement)) {
    const columnCount = firstElement.length;
    const isValid = Number.isSafeInteger(columnCount) && columnCount > 0;
    return isValid ? { array, nested: true, columnCount, rowCount: length } : undefined;
  }
  for (const keys of DIMENSION_KEYS) {
    const [columnCount, rowCount] = keys.map((key) => readDimension(parent, key));
    if (columnCount * rowCount === length) return { array, nested: false, columnCount, rowCount };
  }
  const side = Math.sqrt(length);
  if (length >= MIN_SQUARE_LENGTH && Number.isInteger(side)) {
    return { array, nested: false, columnCount: side, rowCount: side };
  }
}

/** Returns undefined if the row at `rowIndex` is not an array of `columnCount` elements. */
function getRow({ array, nested, columnCount }: Layout, rowIndex: number) {
  if (!nested) return array;
  const row = array[rowIndex];
  return isIndexed(row) && row.length === columnCount ? row : undefined;
}

/** The boundaries of at most MAX_PREVIEW_SIDE near-equal blocks that cover `length` indices. */
function computeBoundaries(length: number): number[] {
  const blockCount = Math.min(length, MAX_PREVIEW_SIDE);
  return Array.from({ length: blockCount + 1 }, (_, index) =>
    Math.floor((index * length) / blockCount),
  );
}

/** Averages each block. Returns undefined if it reads a ragged row or a non-numeric value. */
function previewNumbers(layout: Layout, budget: ScanBudget): Preview | undefined {
  const { nested, columnCount, rowCount } = layout;
  const columns = computeBoundaries(columnCount);
  const rows = computeBoundaries(rowCount);
  const width = columns.length - 1;
  const fitsBudget = columnCount * rowCount <= budget.remainingScanCount;
  if (fitsBudget) budget.remainingScanCount -= columnCount * rowCount;
  const [columnStride, rowStride] = [columnCount, rowCount].map((length) =>
    fitsBudget ? 1 : Math.ceil(length / (MAX_PREVIEW_SIDE * BLOCK_SAMPLE_SIDE)),
  );

  const cells: number[] = [];
  let min = Infinity;
  let max = -Infinity;
  for (let blockY = 0; blockY < rows.length - 1; blockY++) {
    const sums = new Float64Array(width);
    const counts = new Float64Array(width);
    for (let y = rows[blockY]; y < rows[blockY + 1]; y += rowStride) {
      const row = getRow(layout, y);
      if (!row) return;
      const offset = nested ? 0 : y * columnCount;
      for (let blockX = 0; blockX < width; blockX++) {
        const end = offset + columns[blockX + 1];
        let sum = 0;
        let count = 0;
        for (let index = offset + columns[blockX]; index < end; index += columnStride) {
          const element = row[index];
          let value: number;
          if (typeof element === 'number') value = element;
          else if (typeof element === 'boolean') value = element ? 1 : 0;
          else if (nested && (element === null || element === undefined)) continue;
          else return;
          if (!Number.isFinite(value)) continue;
          if (value < min) min = value;
          if (value > max) max = value;
          sum += value;
          count++;
        }
        sums[blockX] += sum;
        counts[blockX] += count;
      }
    }
    sums.forEach((sum, blockX) => cells.push(sum / counts[blockX]));
  }
  const sampled = columnStride > 1 || rowStride > 1;
  return { cells, sampled, ...(min <= max && { range: { min, max } }) };
}

/** Reads the first value of each block, since strings have no mean. */
function previewLabels(layout: Layout): Preview | undefined {
  const columns = computeBoundaries(layout.columnCount).slice(0, -1);
  const texts: (string | undefined)[] = [];
  let hasString = false;
  for (const y of computeBoundaries(layout.rowCount).slice(0, -1)) {
    const row = getRow(layout, y);
    if (!row) return;
    for (const x of columns) {
      const element = row[x];
      if (typeof element === 'string') {
        if (element.length > MAX_LABEL_LENGTH) return;
        hasString = true;
        texts.push(element);
      } else if (typeof element === 'number' || typeof element === 'boolean') {
        texts.push(String(element).slice(0, MAX_LABEL_LENGTH));
      } else if (element === null || element === undefined) texts.push(undefined);
      else return;
    }
  }
  if (!hasString) return;
  // Sorted, so that a label keeps its colour when values move between cells.
  const distinctTexts = [...new Set(texts)].filter((text) => text !== undefined).sort();
  const labels = distinctTexts.slice(0, MAX_LABEL_COUNT);
  const indices = new Map<string | undefined, number>(labels.map((label, index) => [label, index]));
  return {
    cells: texts.map((text) => indices.get(text) ?? NaN),
    labels,
    sampled:
      texts.length < layout.columnCount * layout.rowCount || labels.length < distinctTexts.length,
  };
}

/** Returns undefined unless `array` is a grid. `parent` may hold a flat array's dimensions. */
export function describeGrid(
  array: ArrayLike<unknown>,
  parent: object | undefined,
  budget: ScanBudget,
): GridDescription | undefined {
  try {
    const layout = detectLayout(array, parent);
    if (!layout) return;
    const preview = previewNumbers(layout, budget) ?? (layout.nested && previewLabels(layout));
    if (!preview) return;
    const { columnCount, rowCount } = layout;
    return {
      columnCount,
      rowCount,
      previewWidth: Math.min(columnCount, MAX_PREVIEW_SIDE),
      previewHeight: Math.min(rowCount, MAX_PREVIEW_SIDE),
      ...preview,
    };
  } catch {
    // An element's getter threw, which the node of that element reports.
    return undefined;
  }
}

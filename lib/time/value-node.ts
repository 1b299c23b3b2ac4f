// The description of a value that a worker sends to the inspector, and its limits.

export const DEFAULT_CHILD_COUNT = 40;
export const MAX_CHILD_COUNT = 1000;
export const MAX_NODE_COUNT = 2000;
/** The root has depth 0. */
export const MAX_DEPTH = 32;
export const MAX_PATH_LENGTH = 1024;
export const MAX_TEXT_LENGTH = 64;
export const MAX_GRID_COUNT = 8;
export const MAX_PREVIEW_SIDE = 64;
export const MAX_LABEL_COUNT = 16;
export const MAX_LABEL_LENGTH = 12;

export const TEXT_KINDS = [
  'undefined',
  'null',
  'boolean',
  'string',
  'bigint',
  'symbol',
  'function',
  'date',
  'regexp',
  'buffer',
  'error',
  // Reading the value threw; `text` is the exception.
  'thrown',
  // The value is one of its own ancestors; `text` is the end of that ancestor's path.
  'cycle',
] as const;

export const CONTAINER_KINDS = ['object', 'array', 'typed-array', 'map', 'set', 'entry'] as const;

/** The number of children to list, by path of open node. A missing path or 0 means closed. */
export type Expansions = Record<string, number>;

interface BaseNode {
  name: string;
  path: string;
}

export interface NumberNode extends BaseNode {
  kind: 'number';
  /** May be NaN, infinite or -0, which structured cloning preserves and JSON does not. */
  value: number;
}

export interface TextNode extends BaseNode {
  kind: (typeof TEXT_KINDS)[number];
  text: string;
}

export interface ContainerNode extends BaseNode {
  kind: (typeof CONTAINER_KINDS)[number];
  /** Absent for plain objects and plain arrays; null for an object whose prototype is null. */
  className?: string | null;
  /** The length or size of a collection. */
  size?: number;
  /** Present when the node is open. */
  children?: ValueNode[];
  /** The number of children that an open node has beyond `children`. */
  omittedCount?: number;
  /** A limit was reached: a larger expansion count would list no more children. */
  truncated?: boolean;
  grid?: GridDescription;
}

export type ValueNode = NumberNode | TextNode | ContainerNode;

export interface GridDescription {
  columnCount: number;
  rowCount: number;
  previewWidth: number;
  previewHeight: number;
  /** Row-major block means, or indices into `labels`. NaN marks a cell with nothing to draw. */
  cells: number[];
  /** The range of the finite values, with booleans as 0 and 1. Absent if there are none. */
  range?: { min: number; max: number };
  /** The distinct values in the preview of a grid that contains strings. */
  labels?: string[];
  /** Only a subset of the values was read, so `range` or `labels` may be incomplete. */
  sampled: boolean;
}

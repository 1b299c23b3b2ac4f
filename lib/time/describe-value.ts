import { describeGrid, isTypedArray, MAX_SCAN_COUNT } from './describe-grid';
import { describeException, describeLeaf, truncateIfString, truncateText } from './describe-leaf';
import {
  DEFAULT_CHILD_COUNT,
  MAX_CHILD_COUNT,
  MAX_DEPTH,
  MAX_GRID_COUNT,
  MAX_NODE_COUNT,
  MAX_PATH_LENGTH,
  MAX_TEXT_LENGTH,
  type ContainerNode,
  type Expansions,
  type ValueNode,
} from './value-node';
import {
  encodeIterationSegment,
  encodeMapKeySegment,
  encodePropertySegment,
  isMap,
  isSet,
  iterateCollection,
  listOwnKeys,
  MAX_SEGMENT_LENGTH,
} from './value-path';

export type { Expansions, ValueNode } from './value-node';
export { compilePath, readPath } from './value-path';

/** Listing an array's named properties enumerates its indices too, so longer arrays omit them. */
const MAX_ENUMERATED_ARRAY_LENGTH = 1024;

interface Child {
  name: string;
  segment: string;
  readValue(): unknown;
  isEntry?: boolean;
}

interface Container {
  node: ContainerNode;
  value: object;
  depth: number;
  parent?: Container;
}

type Header = Pick<ContainerNode, 'kind' | 'className' | 'size'>;

function getClassName(value: object, defaultName?: string): Pick<Header, 'className'> {
  const prototype: { constructor?: { name?: unknown } } | null = Object.getPrototypeOf(value);
  if (prototype === null) return { className: null };
  const className = truncateIfString(prototype.constructor?.name);
  return className === '' || className === defaultName ? {} : { className };
}

function describeHeader(value: object): Header {
  const createHeader = (kind: Header['kind'], size: unknown): Header => ({
    kind,
    // A subclass or a proxy can report any length.
    size: typeof size === 'number' && size >>> 0 === size ? size : 0,
    ...getClassName(value, 'Array'),
  });
  if (Array.isArray(value)) return createHeader('array', value.length);
  if (isTypedArray(value)) return createHeader('typed-array', value.length);
  if (isMap(value)) return createHeader('map', Reflect.get(Map.prototype, 'size', value));
  if (isSet(value)) return createHeader('set', Reflect.get(Set.prototype, 'size', value));
  return { kind: 'object', ...getClassName(value, 'Object') };
}

const isArrayNode = ({ kind }: ContainerNode) => kind === 'array' || kind === 'typed-array';

/** Returns the own keys, and the index of the first one that is not an array index. */
function listProperties({ node, value }: Container) {
  if (!isArrayNode(node)) return { keys: listOwnKeys(value), startIndex: 0 };
  const keys = (node.size ?? 0) > MAX_ENUMERATED_ARRAY_LENGTH ? [] : listOwnKeys(value);
  const isIndexKey = (key: string | symbol) =>
    typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key);
  const startIndex = keys.findIndex((key) => !isIndexKey(key));
  return { keys, startIndex: startIndex < 0 ? keys.length : startIndex };
}

function createMapChild([key, value]: [unknown, unknown], index: number): Child {
  const segment = encodeMapKeySegment(key);
  if (segment !== undefined) {
    return {
      name: typeof key === 'string' ? `'${key}'` : `${key}`,
      segment,
      readValue: () => value,
    };
  }
  return {
    name: `[${index}]`,
    segment: encodeIterationSegment(index),
    readValue: () => ({ key, value }),
    isEntry: true,
  };
}

/** Lists at most `limit` children: properties first, so that a large collection cannot hide them. */
function listChildren(container: Container, limit: number) {
  const { node, value } = container;
  const { keys, startIndex } = listProperties(container);
  const children = keys.slice(startIndex, startIndex + limit).map((key, index): Child => ({
    name: truncateText(String(key)),
    segment: encodePropertySegment(key, startIndex + index),
    readValue: () => Reflect.get(value, key),
  }));
  const size = node.size ?? 0;
  const iterator = node.kind === 'map' || node.kind === 'set' ? iterateCollection(value) : null;
  for (let index = 0; index < size && children.length < limit; index++) {
    const name = String(index);
    const result = iterator?.next();
    if (result?.done) break;
    if (!result) children.push({ name, segment: name, readValue: () => Reflect.get(value, index) });
    else if (node.kind === 'map') {
      children.push(createMapChild(result.value as [unknown, unknown], index));
    } else {
      children.push({
        name,
        segment: encodeIterationSegment(index),
        readValue: () => result.value,
      });
    }
  }
  return { children, totalCount: keys.length - startIndex + size };
}

/** Describes `child` as a closed node, and appends it to `queue` if it is a container. */
function describeChild(child: Child, queue: Container[], parent?: Container): ValueNode {
  const path = parent ? `${parent.node.path}.${child.segment}` : child.segment;
  const base = { name: child.name, path };
  try {
    const value = child.readValue();
    const leaf = describeLeaf(value);
    if (leaf) return { ...base, ...leaf };
    for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
      if (ancestor.value !== value) continue;
      const target = ancestor.node.path;
      const text =
        target.length > MAX_TEXT_LENGTH ? `…${target.slice(1 - MAX_TEXT_LENGTH)}` : target;
      return { ...base, kind: 'cycle', text };
    }
    const header: Header = child.isEntry ? { kind: 'entry' } : describeHeader(value as object);
    const node = { ...base, ...header };
    queue.push({ node, value: value as object, depth: parent ? parent.depth + 1 : 0, parent });
    return node;
  } catch (exception) {
    return { ...base, ...describeException(exception) };
  }
}

function getRequestedCount({ node, parent }: Container, expansions: Expansions): number {
  const count = Object.hasOwn(expansions, node.path) ? Math.floor(expansions[node.path]) : 0;
  if (count > 0) return count;
  return parent ? 0 : DEFAULT_CHILD_COUNT;
}

/**
 * Describes `value`, located at `path`, within the limits in value-node.ts. The root and the nodes
 * in `expansions` list their children. An exception from a getter becomes a `thrown` node.
 *
 * JavaScript cannot enumerate only some of an object's keys, so an open object costs time in its
 * key count. Closed objects, arrays, Maps and Sets do not.
 */
export function describeValue(value: unknown, path: string, expansions: Expansions): ValueNode {
  const queue: Container[] = [];
  const rootChild = { name: truncateText(path), segment: path, readValue: () => value };
  const root = describeChild(rootChild, queue);
  const scanBudget = { remainingScanCount: MAX_SCAN_COUNT };
  let nodeCount = 1;
  let gridCount = 0;

  // Breadth-first, so that a large subtree cannot exhaust the node budget of its ancestors.
  for (const container of queue) {
    const requestedCount = getRequestedCount(container, expansions);
    if (requestedCount === 0) continue;
    const { node, depth, parent } = container;
    const canDescend = depth < MAX_DEPTH && node.path.length + MAX_SEGMENT_LENGTH < MAX_PATH_LENGTH;
    const capacity = canDescend ? Math.min(MAX_CHILD_COUNT, MAX_NODE_COUNT - nodeCount) : 0;

    try {
      const { children, totalCount } = listChildren(container, Math.min(requestedCount, capacity));
      node.children = children.map((child) => describeChild(child, queue, container));
      node.omittedCount = totalCount - children.length;
      if (node.omittedCount > 0 && children.length === capacity) node.truncated = true;
      nodeCount += children.length;
    } catch {
      // A proxy's `ownKeys` trap threw.
      node.children = [];
    }

    // Rows of a grid are included: an array of flat fields is also an array of equal-length rows.
    if (isArrayNode(node) && gridCount < MAX_GRID_COUNT) {
      const grid = describeGrid(container.value as ArrayLike<unknown>, parent?.value, scanBudget);
      if (grid) {
        node.grid = grid;
        gridCount++;
      }
    }
  }
  return root;
}

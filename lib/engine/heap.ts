// Copies an object graph to a flat table and back, with prototypes, accessors, collections, cycles
// and shared references. The table can be posted to another thread.

import { classifyObject, CONSTRUCTORS, getTag, listKeys, type NodeKind } from './heap-kinds';

/** A primitive, or `[index]` for a node. */
type Slot = unknown;

export interface HeapNode {
  kind: NodeKind | 'anchor';
  /** What the kind's constructor needs. */
  data?: unknown;
  /** The elements of an array or set, or the keys and values of a map in turn. */
  items?: Slot[];
  prototype?: Slot;
  /** For each own property: its key, its flags, and its value or its getter and setter. */
  properties: Slot[];
  /** The function of `Object` that was applied to it. */
  integrity?: 'preventExtensions' | 'seal' | 'freeze';
}

export interface HeapImage {
  root: Slot;
  nodes: HeapNode[];
  /** An estimate. */
  byteCount: number;
  /** False if the graph holds a value that cannot be copied. Such an image can only be hashed. */
  isComplete: boolean;
  /** False if the image refers to functions of this thread. */
  isPortable: boolean;
}

/** An object that the code itself defines, and that is looked up instead of copied. */
export interface Anchor {
  id: string | object;
  /** The own properties to copy onto it. */
  keys?: string[];
}

export interface Anchors {
  /** Returns nothing for ordinary data, and `null` for a value that cannot be copied. */
  identify(value: object): Anchor | null | undefined;
  resolve(id: Anchor['id']): object;
  /** Called for each node, since a large heap takes long to copy. */
  reportProgress?(itemCount: number): void;
}

/** Within one evaluation of the code, functions, prototypes and symbols are shared by reference. */
const LOCAL_ANCHORS: Anchors = {
  identify: (value) =>
    typeof value === 'function' || Object.hasOwn(value, 'constructor') ? { id: value } : undefined,
  resolve: (id) => id as object,
};

const [ENUMERABLE, WRITABLE, CONFIGURABLE, ACCESSOR] = [1, 2, 4, 8];
const ORDINARY = ENUMERABLE | WRITABLE | CONFIGURABLE;
const BYTES_PER_SLOT = 8;
const BYTES_PER_NODE = 100;

const isNumber = (value: unknown): boolean => typeof value === 'number';

export function encodeHeap(root: unknown, anchors = LOCAL_ANCHORS): HeapImage {
  const nodes: HeapNode[] = [];
  const image = { root, nodes, byteCount: 0, isComplete: true, isPortable: true };
  const references = new Map<object | symbol, [number]>();

  function encodeSlot(value: unknown): Slot {
    const type = typeof value;
    image.byteCount +=
      type === 'string' ? BYTES_PER_SLOT + (value as string).length : BYTES_PER_SLOT;
    if ((type !== 'object' && type !== 'function' && type !== 'symbol') || value === null) {
      return value;
    }
    let reference = references.get(value as object);
    if (!reference) references.set(value as object, (reference = [references.size]));
    return reference;
  }

  function encodeProperties(value: object, keys: (string | symbol)[]): Slot[] {
    const slots: Slot[] = [];
    for (const key of keys) {
      const property = Object.getOwnPropertyDescriptor(value, key)!;
      const isAccessor = !('value' in property);
      const flags =
        (property.enumerable ? ENUMERABLE : 0) |
        (property.writable ? WRITABLE : 0) |
        (property.configurable ? CONFIGURABLE : 0) |
        (isAccessor ? ACCESSOR : 0);
      slots.push(encodeSlot(key), flags, encodeSlot(isAccessor ? property.get : property.value));
      if (isAccessor) slots.push(encodeSlot(property.set));
    }
    return slots;
  }

  function encodeNode(value: object | symbol): HeapNode {
    if (typeof value === 'symbol' && anchors === LOCAL_ANCHORS) {
      image.isPortable = false;
      return { kind: 'anchor', data: value, properties: [] };
    }
    if (typeof value === 'symbol') {
      return { kind: 'symbol', data: [value.description, Symbol.keyFor(value)], properties: [] };
    }
    anchors.reportProgress?.(Array.isArray(value) ? value.length : 0);
    const anchor = anchors.identify(value);
    if (anchor) {
      image.isPortable &&= typeof anchor.id === 'string';
      const properties = encodeProperties(value, anchor.keys ?? []);
      return { kind: 'anchor', data: anchor.id, properties };
    }
    const [kind, data, items] = (anchor === undefined && classifyObject(value)) || [];
    image.isComplete &&= kind !== undefined;
    if (!kind) return { kind: 'object', properties: [] };

    if (data instanceof ArrayBuffer) image.byteCount += data.byteLength;
    // An error's stack is a native accessor in some engines.
    const keys = listKeys(value, kind).filter((key) => kind !== 'error' || key !== 'stack');
    const node: HeapNode = { kind, data, properties: encodeProperties(value, keys) };
    if (items) node.items = ([] as unknown[]).concat(items);
    if (node.items?.every(isNumber)) image.byteCount += BYTES_PER_SLOT * node.items.length;
    else node.items &&= node.items.map(encodeSlot);
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== Reflect.get(globalThis, getTag(value))?.prototype) {
      node.prototype = encodeSlot(prototype);
    }
    if (Object.isExtensible(value)) return node;
    const integrity = Object.isSealed(value) ? 'seal' : 'preventExtensions';
    node.integrity = Object.isFrozen(value) ? 'freeze' : integrity;
    return node;
  }

  image.root = encodeSlot(root);
  // The map grows during the loop, so no depth of nesting can overflow the stack.
  for (const value of references.keys()) nodes.push(encodeNode(value));
  image.byteCount += nodes.length * BYTES_PER_NODE;
  return image;
}

function createSymbol(node: HeapNode): symbol {
  const [description] = node.data as string[];
  const wellKnown = description?.startsWith('Symbol.') && Reflect.get(Symbol, description.slice(7));
  return wellKnown || CONSTRUCTORS.symbol(node.data as string[]);
}

export function decodeHeap({ root, nodes }: HeapImage, anchors = LOCAL_ANCHORS): unknown {
  const values = new Array<object | symbol>(nodes.length);

  function decodeSlot(slot: Slot): unknown {
    if (typeof slot !== 'object' || slot === null) return slot;
    const [index] = slot as [number];
    return (values[index] ??= createValue(nodes[index]));
  }

  function createValue(node: HeapNode): object | symbol {
    const { kind, data, items, prototype } = node;
    anchors.reportProgress?.(items?.length ?? 0);
    if (kind === 'anchor') return anchors.resolve(data as string);
    if (kind === 'symbol') return createSymbol(node);
    const parent = decodeSlot(prototype) as object | null | undefined;
    if (kind === 'object' && parent !== undefined) return Object.create(parent);
    if (kind === 'array' && parent === undefined && items!.every(isNumber)) return items!.slice();
    const storage = kind === 'view' || kind === 'pixels' ? decodeSlot(items![0]) : undefined;
    const value = CONSTRUCTORS[kind](data as never, storage as never);
    return parent === undefined ? value : Object.setPrototypeOf(value, parent);
  }

  function fillValue(
    value: object,
    { kind, items = [], properties, prototype, integrity }: HeapNode,
  ) {
    const array = value as unknown[];
    // An array of numbers is already whole.
    if (kind === 'array' && array.length !== items.length) {
      items.forEach((item, index) => (array[index] = decodeSlot(item)));
      array.length = items.length;
    } else if (kind === 'set') {
      for (const item of items) Set.prototype.add.call(value, decodeSlot(item));
    } else if (kind === 'map') {
      for (let index = 0; index < items.length; index += 2) {
        Map.prototype.set.call(value, decodeSlot(items[index]), decodeSlot(items[index + 1]));
      }
    }
    const isPlain = kind === 'object' && prototype === undefined;
    for (let index = 0; index < properties.length;) {
      const key = decodeSlot(properties[index++]) as string;
      const flags = properties[index++] as number;
      const first = decodeSlot(properties[index++]);
      if (isPlain && flags === ORDINARY && key !== '__proto__') {
        (value as Record<string, unknown>)[key] = first;
        continue;
      }
      Object.defineProperty(value, key, {
        enumerable: Boolean(flags & ENUMERABLE),
        configurable: Boolean(flags & CONFIGURABLE),
        ...(flags & ACCESSOR
          ? ({ get: first, set: decodeSlot(properties[index++]) } as PropertyDescriptor)
          : { value: first, writable: Boolean(flags & WRITABLE) }),
      });
    }
    if (integrity) Reflect.apply(Object[integrity], Object, [value]);
  }

  nodes.forEach((node, index) => fillValue((values[index] ??= createValue(node)) as object, node));
  return decodeSlot(root);
}

/** A deep copy that shares only functions, prototypes and symbols with `value`. */
export function cloneHeap<Value>(value: Value): Value {
  return decodeHeap(encodeHeap(value)) as Value;
}

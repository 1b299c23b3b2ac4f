import { MAX_TEXT_LENGTH, type NumberNode, type TextNode } from './value-node';
import { getTypeTag } from './value-path';

type TextLeaf = Pick<TextNode, 'kind' | 'text'>;
type Leaf = TextLeaf | Pick<NumberNode, 'kind' | 'value'>;

/** Converting a bigint to decimal takes superlinear time, so larger ones are not converted. */
const BIGINT_LIMIT = 10n ** 60n;

export function truncateText(text: string, maxLength = MAX_TEXT_LENGTH): string {
  if (text.length <= maxLength) return text;
  // The cut must not leave half of a surrogate pair.
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const createLeaf = (kind: TextNode['kind'], text: string): TextLeaf => ({
  kind,
  text: truncateText(text),
});

const quoteString = (text: string) => `'${truncateText(text, MAX_TEXT_LENGTH - 2)}'`;

function formatBigint(value: bigint): string {
  if (value >= BIGINT_LIMIT) return '≥ 10n ** 60n';
  return value <= -BIGINT_LIMIT ? '≤ -(10n ** 60n)' : `${value}n`;
}

/** Returns '' unless `value` is a string: game code can assign anything to `name` or `message`. */
export const truncateIfString = (value: unknown) =>
  typeof value === 'string' ? truncateText(value) : '';

function describeBuiltIn(value: object): TextLeaf | undefined {
  const tag = getTypeTag(value);
  switch (tag) {
    case 'Date':
      return Number.isNaN(Date.prototype.getTime.call(value))
        ? createLeaf('date', 'Invalid Date')
        : createLeaf('date', Date.prototype.toISOString.call(value));
    case 'RegExp':
      return createLeaf('regexp', RegExp.prototype.toString.call(value));
    case 'ArrayBuffer':
    case 'SharedArrayBuffer':
    case 'DataView':
      return createLeaf('buffer', `${tag}(${Number((value as DataView).byteLength)})`);
    case 'Error':
    case 'DOMException': {
      const { name, message } = value as Error;
      return createLeaf('error', `${truncateIfString(name)}: ${truncateIfString(message)}`);
    }
    // Described as an object, a boxed string would enumerate one key per character.
    case 'String':
      return createLeaf('string', quoteString(String.prototype.valueOf.call(value)));
  }
}

/** Returns undefined if `value` is a container. */
export function describeLeaf(value: unknown): Leaf | undefined {
  switch (typeof value) {
    case 'number':
      return { kind: 'number', value };
    case 'undefined':
      return createLeaf('undefined', 'undefined');
    case 'boolean':
      return createLeaf('boolean', String(value));
    case 'string':
      return createLeaf('string', quoteString(value));
    case 'bigint':
      return createLeaf('bigint', formatBigint(value));
    case 'symbol':
      return createLeaf('symbol', `Symbol(${truncateIfString(value.description)})`);
    case 'function':
      return createLeaf('function', `ƒ ${truncateIfString(value.name)}()`);
    default:
      return value === null ? createLeaf('null', 'null') : describeBuiltIn(value as object);
  }
}

export function describeException(exception: unknown): TextLeaf {
  try {
    const leaf = describeLeaf(exception);
    if (leaf) return createLeaf('thrown', leaf.kind === 'number' ? String(leaf.value) : leaf.text);
  } catch {
    // The exception's own getters threw.
  }
  return createLeaf('thrown', '{…}');
}

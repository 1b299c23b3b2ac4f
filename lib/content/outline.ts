import { createProcessor } from '@mdx-js/mdx';
import type { Nodes } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import { visit } from 'unist-util-visit';
import { Fault } from './fault';
import { readText } from './files';
import { splitHeading } from './heading';

export interface Element {
  kind: 'element';
  name: string;
  /** A prop that is not a plain string is `true`: its value is known only to the page. */
  props: Record<string, string | true | undefined>;
  hasSpread: boolean;
}

type Content =
  | Element
  | { kind: 'heading'; depth: number; title: string; id?: string; isPlain: boolean }
  | { kind: 'text'; text: string }
  | { kind: 'link' | 'image'; url: string }
  | { kind: 'import'; from: string }
  | { kind: 'name'; name: string };

/** One thing that a lesson's text says or uses. A `name` is one that it imports or defines. */
export type Part = Content & { line: number };

const parser = createProcessor({ remarkPlugins: [remarkFrontmatter, remarkGfm] });

/** The parts of an MDX file, in order: what the checks and the search index work from. */
export function readOutline(file: string): Part[] {
  const parts: Part[] = [];
  visit(parse(file), (node, _, parent) => {
    const line = node.position?.start.line ?? 1;
    // In `<Try>one line</Try>`, the words have no paragraph round them.
    if (
      parent?.type === 'mdxJsxFlowElement' &&
      (node.type === 'text' || node.type === 'inlineCode')
    ) {
      parts.push({ kind: 'text', text: node.value, line });
    }
    parts.push(...contentOf(node).map((content) => ({ ...content, line })));
  });
  return parts;
}

function parse(file: string): Nodes {
  const text = readText(file);
  try {
    return parser.parse(text);
  } catch (error) {
    const { line, message } = error as Error & { line?: number };
    // For a tag that is never closed, the place is only in the message.
    throw new Fault(file, line ?? Number(/\((\d+):\d+/.exec(message)?.[1] ?? 1), message);
  }
}

function contentOf(node: Nodes): Content[] {
  switch (node.type) {
    case 'heading': {
      const isPlain = node.children.every(({ type }) => type === 'text');
      return [{ kind: 'heading', depth: node.depth, isPlain, ...splitHeading(textOf(node)) }];
    }
    case 'paragraph':
    case 'tableCell':
    case 'code':
      return [{ kind: 'text', text: textOf(node) }];
    case 'link':
    case 'definition':
      return [{ kind: 'link', url: node.url }];
    case 'image':
      return [{ kind: 'image', url: node.url }];
    case 'mdxJsxFlowElement':
    case 'mdxJsxTextElement':
      return elementOf(node);
    case 'mdxjsEsm':
      return (node.data?.estree?.body ?? []).flatMap((statement): Content[] => {
        if (statement.type === 'ImportDeclaration') {
          const names = statement.specifiers.map(({ local }) => nameOf(local));
          return [{ kind: 'import', from: String(statement.source.value) }, ...names];
        }
        const declared = statement.type === 'ExportNamedDeclaration' && statement.declaration;
        if (!declared) return [];
        const all = 'declarations' in declared ? declared.declarations : [declared];
        return all.flatMap(({ id }) => (id.type === 'Identifier' ? [nameOf(id)] : []));
      });
    default:
      return [];
  }
}

const nameOf = ({ name }: { name: string }): Content => ({ kind: 'name', name });

function elementOf({ name, attributes }: MdxJsxFlowElement | MdxJsxTextElement): Content[] {
  if (!name) return [];
  const named = attributes.filter((attribute) => attribute.type === 'mdxJsxAttribute');
  const props: Element['props'] = Object.fromEntries(
    named.map(({ name, value }) => [name, typeof value === 'string' ? value : true]),
  );
  const element: Element = {
    kind: 'element',
    name,
    props,
    hasSpread: named.length < attributes.length,
  };
  if (name === 'a' && typeof props.href === 'string')
    return [element, { kind: 'link', url: props.href }];
  if (name === 'img' && typeof props.src === 'string')
    return [element, { kind: 'image', url: props.src }];
  return [element];
}

function textOf(node: Nodes): string {
  if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'code') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

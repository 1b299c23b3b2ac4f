// Questions about an Acorn tree.

import type * as acorn from 'acorn';
import { fingerprint } from '../../engine/hash';

export type AstNode = acorn.AnyNode;
export type FunctionNode = Extract<AstNode, { params: unknown }>;
export type ClassNode = Extract<AstNode, { type: 'ClassDeclaration' | 'ClassExpression' }>;
export type Parents = Map<AstNode, AstNode>;

/** Methods that call their callback before they return, and do not keep it. */
const SYNCHRONOUS_METHODS =
  /^(map|flatMap|filter|forEach|some|every|find\w*|reduce\w*|sort|toSorted|from|replace\w*)$/;
const REGISTERING_FUNCTIONS = /^(addEventListener|setTimeout|setInterval|requestAnimationFrame)$/;

/** A keystroke walks the tree several times, so each node keeps its list of children. */
const CHILDREN = Symbol();

export const isFunction = (node: AstNode): node is FunctionNode => 'params' in node;
export const isClass = (node: AstNode): node is ClassNode => 'superClass' in node;
export const isLoop = ({ type }: AstNode): boolean => /^(For|While|DoWhile)/.test(type);

/** In source order. A shorthand property's key is left out, since its value covers the same text. */
export function listChildren(node: AstNode & { [CHILDREN]?: AstNode[] }): AstNode[] {
  return (node[CHILDREN] ??= findChildren(node));
}

function findChildren(node: AstNode): AstNode[] {
  if (node.type === 'Property' && node.shorthand) return [node.value];
  const children: AstNode[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) {
      for (const item of value) if (item?.type) children.push(item);
    } else if (value?.type) children.push(value);
  }
  return children.sort((a, b) => a.start - b.start);
}

/** Visits `node` and its descendants, but not those under a node for which `visit` returns false. */
export function walkTree(
  node: AstNode,
  visit: (node: AstNode, parent?: AstNode) => boolean | void,
) {
  const descend = (current: AstNode, parent?: AstNode): void => {
    if (visit(current, parent) === false) return;
    for (const child of listChildren(current)) descend(child, current);
  };
  descend(node);
}

export function findAncestor(node: AstNode, parents: Parents, matches: (node: AstNode) => boolean) {
  let ancestor = parents.get(node);
  while (ancestor && !matches(ancestor)) ancestor = parents.get(ancestor);
  return ancestor;
}

/** The last name in `a`, `a.b` or a property key. */
export function getLastName(node: AstNode | null | undefined): string {
  if (node?.type === 'MemberExpression') return getLastName(node.property);
  if (node?.type === 'Literal') return String(node.value);
  return node?.type === 'Identifier' ? node.name : '';
}

/** Whether a function runs while the expression around it does, and never afterwards. */
export function isCalledImmediately(node: AstNode, parent: AstNode | undefined): boolean {
  if (parent?.type !== 'CallExpression') return false;
  const { callee } = parent;
  const isMethodCall = callee.type === 'MemberExpression';
  return callee === node || (isMethodCall && SYNCHRONOUS_METHODS.test(getLastName(callee)));
}

export function isRegistration(node: AstNode | undefined): boolean {
  return node?.type === 'CallExpression' && REGISTERING_FUNCTIONS.test(getLastName(node.callee));
}

/** A hash that ignores white space outside strings. */
export function hashCode(code: string): string {
  return fingerprint(code.replace(/((['"`])(?:\\[^]|(?!\2)[^\\])*\2)|\s+/g, '$1'));
}

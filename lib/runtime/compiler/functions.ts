// Describes each function and class, so that snapshots can name it and hot swaps can replace it.

import { findAncestor, getLastName, hashCode, isCalledImmediately, isClass } from './ast';
import { isFunction, isRegistration, walkTree, type AstNode, type Parents } from './ast';
import type { Bindings } from './bindings';
import { describeStaticMembers, hasVariableKey, listFieldNames, listLiteralKeys } from './classes';
import type { StaticMembers } from './classes';
import type { UnitNode } from './units';

/** What a function's source text says about it, in a comment at its end. */
export interface FunctionMarker {
  file: string;
  /** Its unit's key and its name there. It stays the same while the function is edited. */
  key: string;
  hash: string;
  /** It closes over a local variable, `this` or a private name, so it cannot be made again. */
  isClosure: boolean;
}

export interface FunctionInfo extends FunctionMarker, StaticMembers {
  line: number;
  isClass: boolean;
  /** The top-level name whose definition it is. */
  definedName?: string;
  /** The top-level class whose method or accessor it is. */
  className?: string;
  /** Another function creates it. */
  isNested: boolean;
  /** A closure or a suspended call may hold it, where a hot swap cannot reach. */
  mayBeHidden: boolean;
  /** It is in a property descriptor, so the property may not be configurable. */
  isInDescriptor: boolean;
  /** The fields that it gives to the objects that it constructs. */
  fieldNames: string[];
  /** The keys of each of its object literals. */
  literalKeys: string[][];
  /** A compiled expression that makes it again. */
  source: string;
}

const DESCRIPTOR_CALL = /^(Object|Reflect)\s*\.(create|definePropert)/;

export function formatMarker({ file, key, hash, isClosure }: FunctionMarker): string {
  return `${file}|${key}|${Number(isClosure)}|${hash}`;
}

export function parseMarker(text: string): FunctionMarker {
  const [file, key, isClosure, hash] = text.split('|');
  return { file, key, hash, isClosure: isClosure === '1' };
}

/** Reading the source text costs nothing until it is needed, unlike registering each closure. */
export function readMarker(value: unknown): FunctionMarker | undefined {
  if (typeof value !== 'function') return undefined;
  const text = Function.prototype.toString.call(value);
  const start = text.lastIndexOf('/*@');
  return start < 0 ? undefined : parseMarker(text.slice(start + 3, text.indexOf('*/', start)));
}

function inferName(node: AstNode, parent: AstNode | undefined): string {
  if ('id' in node && node.id) return getLastName(node.id);
  if (parent?.type === 'VariableDeclarator') return getLastName(parent.id);
  if (parent?.type === 'AssignmentExpression') return getLastName(parent.left);
  return parent && 'key' in parent ? getLastName(parent.key) : '';
}

/** Finds the functions that depend on the `this`, `super` or private names of the code around them. */
function findContextUsers(parents: Parents): Set<AstNode> {
  const users = new Set<AstNode>();
  for (const node of parents.keys()) {
    const isThis = node.type === 'ThisExpression' || node.type === 'MetaProperty';
    if (!isThis && node.type !== 'Super' && node.type !== 'PrivateIdentifier') continue;
    findAncestor(node, parents, (ancestor) => {
      const ownsThis = isFunction(ancestor) && ancestor.type !== 'ArrowFunctionExpression';
      if ((isThis && ownsThis) || (isClass(ancestor) && node.type !== 'PrivateIdentifier'))
        return true;
      users.add(ancestor);
      return isClass(ancestor);
    });
  }
  return users;
}

/** Finds the top-level names, and the methods, that are passed around as values. */
function findEscapingNames(bindings: Bindings, parents: Parents): Set<string> {
  const names = new Set<string>();
  for (const [node, parent] of parents) {
    const isObject = parent.type === 'MemberExpression' && parent.object === node;
    if (isObject && getLastName(parent) === 'bind') names.add(getLastName(node));
    const kind = bindings.byIdentifier.get(node)?.kind;
    if (kind !== 'variable' && kind !== 'import' && node.type !== 'MemberExpression') continue;
    if (parent.type === 'AssignmentExpression' && parent.left === node) continue;
    const isCallee = 'callee' in parent && parent.callee === node;
    const isDeclared = parent.type === 'VariableDeclarator' && parent.id === node;
    const isHarmless = /^(Binary|Class|Export)/.test(parent.type) || isRegistration(parent);
    if (!isCallee && !isObject && !isDeclared && !isHarmless) names.add(getLastName(node));
  }
  return names;
}

export function describeFunctions(
  file: string,
  code: string,
  units: UnitNode[],
  bindings: Bindings,
  parents: Parents,
): Map<AstNode, FunctionInfo> {
  const infos = new Map<AstNode, FunctionInfo>();
  const contextUsers = findContextUsers(parents);
  const escapingNames = findEscapingNames(bindings, parents);

  for (const unit of units) {
    const occurrences = new Map<string, number>();
    walkTree(unit.node, (node) => {
      if (node.type === 'ObjectExpression') {
        const owner = findAncestor(node, parents, isFunction);
        if (owner) infos.get(owner)!.literalKeys.push(listLiteralKeys(node));
      }
      if (!isFunction(node) && !isClass(node)) return;
      const parent = parents.get(node)!;
      const name = inferName(node, parent).replace(/[^\p{ID_Continue}$]/gu, '_');
      const ordinal = occurrences.get(name) ?? 0;
      occurrences.set(name, ordinal + 1);

      const isDefinition =
        unit.kind === 'definition' && (node === unit.node || parent === unit.node);
      const isNested = findAncestor(node, parents, isFunction) !== undefined;
      const isSuspendable = isFunction(node) && (node.async || node.generator);
      const call = findAncestor(node, parents, (ancestor) => 'callee' in ancestor);
      const isArgument = call !== undefined && !isRegistration(call);
      // Each evaluation of a nested class is distinct, and a marker cannot tell which one is meant.
      const isUniqueClass = isClass(node) && (isNested || hasVariableKey(node));
      const isClosure = contextUsers.has(node) || bindings.capturesLocals(node) || isUniqueClass;
      const isAccessor = 'kind' in parent && /^[gs]et$/.test(parent.kind);
      const isEscaping = !isAccessor && escapingNames.has(name);
      const isMethod = parent.type === 'MethodDefinition' && !isNested;
      // A method that uses `super` is still replaced with its class.
      const isUnreachable = isClosure && parent.type !== 'MethodDefinition';
      infos.set(node, {
        file,
        key: `${unit.key}/${name}:${ordinal}`,
        hash: hashCode(bindings.describeReferences(node) + code.slice(node.start, node.end)),
        isClosure,
        line: node.loc!.start.line,
        isClass: isClass(node),
        definedName: isDefinition ? unit.names[0] : undefined,
        className: isMethod && unit.kind === 'definition' ? unit.names[0] : undefined,
        isNested,
        isInDescriptor: DESCRIPTOR_CALL.test(call ? code.slice(call.start, node.start) : ''),
        mayBeHidden:
          isSuspendable ||
          (!isCalledImmediately(node, parent) &&
            (isNested || isArgument || isUnreachable || isEscaping)),
        fieldNames: isClass(node) || /^\p{Lu}/u.test(name) ? listFieldNames(node) : [],
        ...describeStaticMembers(node, code),
        literalKeys: [],
        source: '',
      });
    });
  }
  return infos;
}

// Describes the fields of a class or a constructor function, for hot swaps.

import { getLastName, hashCode, isCalledImmediately, isClass, isFunction } from './ast';
import { walkTree, type AstNode } from './ast';

export interface StaticMembers {
  /** The hash of each static field's initialiser, and of the static fields that it reads. */
  staticFields: Record<string, string>;
  /** The identifiers that the static initialisers read. */
  staticMentions: string[];
  /** A static initialiser or a mixin may have a side effect, so it must not run twice. */
  hasStaticEffects: boolean;
}

const PURE_CALLEES = /^(Object|Symbol|Map|Set|WeakMap|WeakSet|\w*Array|Math(?!\.random))\b/;

const listMembers = (node: AstNode) => (isClass(node) ? node.body.body : []);

const isThisMember = (node: AstNode) =>
  node.type === 'MemberExpression' && node.object.type === 'ThisExpression';

export function listLiteralKeys(node: AstNode): string[] {
  const properties = node.type === 'ObjectExpression' ? node.properties : [];
  return properties.flatMap((one) => ('key' in one && !one.computed ? getLastName(one.key) : []));
}

/** A superclass counts as a field, since it may add any. */
export function listFieldNames(node: AstNode): string[] {
  const members = listMembers(node);
  const fields = members.filter((member) => member.type === 'PropertyDefinition');
  const names = fields.filter((field) => !field.static).map(({ key }) => getLastName(key));
  if (isClass(node) && node.superClass) names.push(`extends ${getLastName(node.superClass)}`);

  const methods = members.filter((member) => member.type === 'MethodDefinition');
  const findMethods = (name: string) => methods.filter(({ key }) => getLastName(key) === name);
  // The set grows with each method that the constructor calls.
  const initialisers = new Set<AstNode>(isClass(node) ? findMethods('constructor') : [node]);
  for (const initialiser of initialisers) {
    walkTree(initialiser, (inner) => {
      if (inner.type === 'AssignmentExpression' && isThisMember(inner.left)) {
        names.push(getLastName(inner.left));
      }
      if (inner.type !== 'CallExpression') return;
      const calleeName = getLastName(inner.callee);
      if (isThisMember(inner.callee))
        findMethods(calleeName).forEach((one) => initialisers.add(one));
      if (calleeName === 'assign' && inner.arguments[0]?.type === 'ThisExpression') {
        names.push(...inner.arguments.flatMap(listLiteralKeys));
      }
    });
  }
  return names;
}

/** A computed key may be a symbol, and another evaluation of the class would get a different one. */
export function hasVariableKey(node: AstNode): boolean {
  return listMembers(node).some((member) => {
    if (member.type === 'StaticBlock' || !member.computed) return false;
    return member.key.type !== 'MemberExpression' || getLastName(member.key.object) !== 'Symbol';
  });
}

export function listStaticInitialisers(node: AstNode): AstNode[] {
  return listMembers(node).filter(
    (member) =>
      member.type === 'StaticBlock' || (member.type === 'PropertyDefinition' && member.static),
  );
}

export function describeStaticMembers(node: AstNode, code: string): StaticMembers {
  const hashes = new Map<string, string>();
  const staticMentions: string[] = [];
  let hasStaticEffects = isClass(node) && node.superClass?.type === 'CallExpression';
  for (const member of listStaticInitialisers(node)) {
    const key = 'key' in member ? member.key : undefined;
    let [skeleton, offset] = ['', member.start];
    walkTree(member, (inner, outer) => {
      if (isFunction(inner) && !isCalledImmediately(inner, outer)) {
        // The function is replaced like any other, and the field keeps the rest of its value.
        skeleton += code.slice(offset, inner.start);
        offset = inner.end;
        return false;
      }
      if (inner.type === 'Identifier' && inner !== key) {
        staticMentions.push(inner.name);
        skeleton += hashes.get(inner.name) ?? '';
      }
      hasStaticEffects ||=
        'callee' in inner
          ? !PURE_CALLEES.test(code.slice(inner.callee.start, inner.callee.end))
          : /^(StaticBlock|AssignmentExpression|Update|Tagged)/.test(inner.type);
    });
    if (key) hashes.set(getLastName(key), hashCode(skeleton + code.slice(offset, member.end)));
  }
  return { staticFields: Object.fromEntries(hashes), staticMentions, hasStaticEffects };
}

// Splits a module's top level into the units that a hot swap can run again one by one.

import { getLastName, hashCode, isCalledImmediately, isClass, isFunction } from './ast';
import { isRegistration, walkTree, type AstNode, type Parents } from './ast';
import type { Bindings } from './bindings';

export interface Unit {
  /** Stays the same while the unit's functions, or a variable's initialiser, are edited. */
  key: string;
  /**
   * A `definition` is a function or a class. A `registration` can be undone, like a listener, or
   * does nothing lasting. An `assignment` can be repeated. Any other statement is an `effect`.
   */
  kind: 'definition' | 'variable' | 'registration' | 'assignment' | 'effect';
  /** The top-level variables that it declares. */
  names: string[];
  /** A hash of its code, without the functions that run later. */
  signature: string;
  /** The identifiers that it reads when it runs. */
  mentions: string[];
  line: number;
}

export interface UnitNode extends Unit {
  /** A declarator, a declaration, a default export's expression or a statement. */
  node: AstNode;
}

function isUndoable(statement: AstNode, mentionsCall: boolean): boolean {
  if (statement.type !== 'ExpressionStatement') return false;
  const { expression } = statement;
  const callee = expression.type === 'CallExpression' ? expression.callee : undefined;
  const isLogging = callee?.type === 'MemberExpression' && getLastName(callee.object) === 'console';
  return !mentionsCall || isLogging || isRegistration(expression);
}

function listUnitNodes(statement: AstNode): AstNode[] {
  if (/^(Import|ExportAll|Empty)/.test(statement.type)) return [];
  const node = 'declaration' in statement ? statement.declaration : statement;
  if (!node) return [];
  return node.type === 'VariableDeclaration' ? node.declarations : [node];
}

export function findUnits(body: AstNode[], code: string, bindings: Bindings, parents: Parents) {
  const occurrences = new Map<string, number>();

  return body.flatMap(listUnitNodes).map((node): UnitNode => {
    const parent = parents.get(node)!;
    const declared = new Set<string>();
    const mentions = new Set<string>();
    let [skeleton, offset, hasSideEffect] = ['', node.start, false];
    walkTree(node, (inner, outer) => {
      if (
        /Declarator$|^(Function|Class)Declaration$/.test(inner.type) &&
        'id' in inner &&
        inner.id
      ) {
        for (const name of bindings.listDeclaredNames(inner)) declared.add(name);
      }
      if (inner.type === 'Identifier') mentions.add(inner.name);
      hasSideEffect ||= /^(Call|New|Assignment|Update|Unary|Tagged)/.test(inner.type);
      if (!(isFunction(inner) || isClass(inner)) || isCalledImmediately(inner, outer)) return;
      skeleton += code.slice(offset, inner.start);
      offset = inner.end;
      return false;
    });
    const signature = hashCode(skeleton + code.slice(offset, node.end).replace(/;$/, ''));

    const isDefault = parent.type === 'ExportDefaultDeclaration' && declared.size === 0;
    const names = isDefault ? ['default'] : [...declared];
    const isConstant = parent.type === 'VariableDeclaration' && parent.kind === 'const';
    const value = node.type === 'VariableDeclarator' && isConstant ? node.init! : node;
    const expression = node.type === 'ExpressionStatement' ? node.expression : undefined;
    const isAssignment = expression?.type === 'AssignmentExpression' && expression.operator === '=';

    let [kind, identity]: [Unit['kind'], string] = ['effect', signature];
    if (isFunction(value) || isClass(value)) [kind, identity] = ['definition', String(names)];
    else if (isDefault || node.type === 'VariableDeclarator') {
      [kind, identity] = ['variable', String(names)];
    } else if (isAssignment) {
      [kind, identity] = ['assignment', hashCode(code.slice(...expression.left.range!))];
    } else if (isUndoable(node, hasSideEffect)) kind = 'registration';

    const ordinal = occurrences.get(identity) ?? 0;
    occurrences.set(identity, ordinal + 1);
    const key = `${identity}:${ordinal}`;
    return {
      key,
      kind,
      names,
      signature,
      mentions: [...mentions],
      line: node.loc!.start.line,
      node,
    };
  });
}

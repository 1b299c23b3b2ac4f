// Resolves each identifier to a top-level variable, an import, a global or a local.

import type { ImportDeclaration, Program } from 'acorn';
import { analyze, type Scope, type Variable } from 'eslint-scope';
import type { Node as EstreeNode, Program as EstreeProgram } from 'estree';
import { getLastName, type AstNode } from './ast';

export type Binding =
  | { kind: 'global' }
  | { kind: 'variable'; isConstant: boolean; isWritten: boolean }
  | { kind: 'import'; specifier: string; name: string; isWritten: boolean };

export interface Bindings {
  /** Local variables are not listed. */
  byIdentifier: Map<AstNode, Binding>;
  listDeclaredNames(node: AstNode): string[];
  /** Whether a function or class reads a local variable of a scope around it. */
  capturesLocals(node: AstNode): boolean;
  /** The parameters and variables of a function that the functions inside it use. */
  listCapturedLocals(node: AstNode, outlivesCall: (inner: AstNode) => boolean): string[];
  /** Changes when a name that a function or class uses is declared elsewhere or otherwise. */
  describeReferences(node: AstNode): string;
}

function describeBinding({ defs: [definition] }: Variable, isWritten: boolean): Binding {
  const [node, parent] = [definition.node, definition.parent] as unknown as AstNode[];
  if (definition.type !== 'ImportBinding') {
    const isConstant = parent?.type === 'VariableDeclaration' && parent.kind === 'const';
    return { kind: 'variable', isConstant, isWritten };
  }
  const specifier = String((parent as ImportDeclaration).source.value);
  const implicitName = node.type === 'ImportDefaultSpecifier' ? 'default' : '*';
  const name = node.type === 'ImportSpecifier' ? getLastName(node.imported) : implicitName;
  return { kind: 'import', specifier, name, isWritten };
}

export function resolveBindings(program: Program): Bindings {
  const manager = analyze(program as unknown as EstreeProgram, {
    ecmaVersion: 2025,
    sourceType: 'module',
    ignoreEval: true,
  });
  const globalScope = manager.globalScope!;
  const [moduleScope] = globalScope.childScopes as Scope[];
  const byIdentifier = new Map<AstNode, Binding>();

  for (const { identifier } of globalScope.through) {
    byIdentifier.set(identifier as unknown as AstNode, { kind: 'global' });
  }
  for (const variable of moduleScope.variables) {
    // A class's name also means the top-level variable inside its body, so that a closure which an
    // older version of the class created reaches the current one.
    const [{ type, node }] = variable.defs;
    const inner = type === 'ClassName' ? manager.acquire(node)!.set.get(variable.name) : undefined;
    for (const reference of [...variable.references, ...(inner?.references ?? [])]) {
      const binding = describeBinding(variable, reference.isWrite() && !reference.init);
      byIdentifier.set(reference.identifier as unknown as AstNode, binding);
    }
  }

  const listOuterBindings = (node: AstNode) =>
    manager
      .acquire(node as EstreeNode)!
      .through.map(({ identifier }) => byIdentifier.get(identifier as unknown as AstNode));

  return {
    byIdentifier,
    listDeclaredNames: (node) =>
      manager
        .getDeclaredVariables(node as EstreeNode)
        .filter(({ scope }) => scope === moduleScope)
        .map(({ name }) => name),
    capturesLocals: (node) => listOuterBindings(node).includes(undefined),
    listCapturedLocals(node, outlivesCall) {
      const scope = manager.acquire(node as EstreeNode, true)!;
      const isKept = (inner: Scope): boolean =>
        inner !== scope &&
        ((inner.type === 'function' && outlivesCall(inner.block as AstNode)) ||
          isKept(inner.upper!));
      return scope.variables
        .filter(
          ({ defs, references }) => defs.length > 0 && references.some(({ from }) => isKept(from)),
        )
        .map(({ name }) => name);
    },
    describeReferences: (node) =>
      listOuterBindings(node)
        .map((binding) => {
          if (binding?.kind === 'import') return binding.specifier + binding.name;
          const isRefused = binding?.kind === 'variable' && binding.isConstant && binding.isWritten;
          return isRefused ? '!' : binding?.kind[0];
        })
        .join(),
  };
}

// Sucrase drops the body of a `namespace`. It keeps a labelled block, which is then made an object.

import { parse, type Options } from 'acorn';
import { listChildren, walkTree, type AstNode } from './ast';

const LABEL = /^__(export)?namespace_(.+)$/;

export function markNamespaces(text: string): string {
  return text.replace(
    /(^|[;{}])([ \t]*)(?:(export) +)?namespace +([\p{ID_Continue}$]+)(?=\s*\{)/gmu,
    '$1$2__$3namespace_$4:',
  );
}

/** The variables that a declaration or a pattern binds. */
function listBindings(node: AstNode): string[] {
  if (node.type === 'Identifier') return [node.name];
  if ('id' in node && node.id) return listBindings(node.id);
  if (node.type === 'Property') return listBindings(node.value);
  if (node.type === 'AssignmentPattern') return listBindings(node.left);
  return listChildren(node).flatMap(listBindings);
}

export function expandNamespaces(code: string, options: Options): string {
  // Outside a module, Acorn does not take two namespaces' exports for duplicates.
  const program = parse(code, {
    ...options,
    sourceType: 'script',
    allowImportExportEverywhere: true,
  });
  const edits: [start: number, end: number, text: string][] = [];

  walkTree(program, (node, parent) => {
    const match = node.type === 'LabeledStatement' && LABEL.exec(node.label.name);
    if (!match || node.body.type !== 'BlockStatement') return;
    const members = (node.body.body as AstNode[]).flatMap((statement) => {
      if (statement.type === 'LabeledStatement') {
        const [, isExported, name] = LABEL.exec(statement.label.name) ?? [];
        return isExported ? [name] : [];
      }
      if (statement.type !== 'ExportNamedDeclaration' || !statement.declaration) return [];
      const { declaration } = statement;
      edits.push([statement.start, declaration.start, '']);
      const isMutable = 'kind' in declaration && declaration.kind !== 'const';
      return listBindings(declaration).map((name) =>
        isMutable ? `get ${name}(){return ${name}},set ${name}(__value){${name}=__value}` : name,
      );
    });
    const prefix = match[1] && parent === program ? 'export ' : '';
    edits.push([node.start, node.label.end + 1, `${prefix}const ${match[2]}=(()=>`]);
    edits.push([node.end - 1, node.end, `;return{${members}}})();`]);
  });

  const expanded = edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), code);
  // A label that remains is inside a string or a comment.
  return expanded.replace(
    /__(export)?namespace_([\p{ID_Continue}$]+):/gu,
    (_, isExported, name) => `${isExported ? 'export ' : ''}namespace ${name}`,
  );
}

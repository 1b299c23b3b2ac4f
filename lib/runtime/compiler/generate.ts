// Turns one parsed module into the body of a function, and a description of its top level.

import { getLastName, isClass, walkTree, type AstNode, type Parents } from './ast';
import { resolveBindings } from './bindings';
import { describeFunctions, type FunctionInfo } from './functions';
import type { ParsedModule } from './parse';
import { Printer } from './printer';
import { findUnits, type Unit, type UnitNode } from './units';

export interface GenerateOptions {
  isInstrumented: boolean;
  /** The code runs in a virtual browser, on the run's clock. Otherwise it sees the real globals. */
  isDeterministic: boolean;
  /** The globals that are read from `__g`. */
  replacedGlobals: object;
}

export interface ModuleImport {
  specifier: string;
  names: string[];
  line: number;
  isReexported: boolean;
}

export interface GeneratedModule {
  body: string;
  /** The scope of import `n` is the parameter `__i<n>`. */
  imports: ModuleImport[];
  exportNames: string[];
  units: Unit[];
  functions: FunctionInfo[];
  loopLines: number[];
  /** Its short literals and its property names, which show the keys that it listens for. */
  words: Set<string>;
}

/** Each export, with the import or the local variable that it names. */
function listExports(body: AstNode[], units: UnitNode[], parents: Parents) {
  const exports: { name: string; local: string; specifier?: string }[] = [];
  for (const { node, names } of units) {
    const parent = parents.get(node)!;
    const { type } = parent.type === 'VariableDeclaration' ? parents.get(parent)! : parent;
    if (type === 'ExportDefaultDeclaration') exports.push({ name: 'default', local: names[0] });
    if (type === 'ExportNamedDeclaration')
      exports.push(...names.map((name) => ({ name, local: name })));
  }
  for (const node of body) {
    const specifier = 'source' in node && node.source ? getLastName(node.source) : undefined;
    if (node.type === 'ExportAllDeclaration' && node.exported) {
      exports.push({ name: getLastName(node.exported), local: '*', specifier });
    }
    for (const { exported, local } of node.type === 'ExportNamedDeclaration'
      ? node.specifiers
      : []) {
      exports.push({ name: getLastName(exported), local: getLastName(local), specifier });
    }
  }
  return exports;
}

function listImports(body: AstNode[]): ModuleImport[] {
  return body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    const names = ('specifiers' in node ? node.specifiers : []).flatMap((specifier) => {
      if (specifier.type === 'ImportSpecifier') return getLastName(specifier.imported);
      return specifier.type === 'ImportDefaultSpecifier' ? 'default' : [];
    });
    const isReexported = node.type === 'ExportAllDeclaration' && !node.exported;
    return { specifier: getLastName(node.source), names, line: node.loc!.start.line, isReexported };
  });
}

export function generateModule(
  file: string,
  parsed: ParsedModule,
  options: GenerateOptions,
): GeneratedModule {
  const { program, code } = parsed;
  const parents: Parents = new Map();
  const words = new Set<string>();
  walkTree(program, (node, parent) => {
    if (parent) parents.set(node, parent);
    if (node.type === 'Literal' || node.type === 'MemberExpression') words.add(getLastName(node));
    if (node.type === 'Property') words.add(getLastName(node.key));
    if (node.type === 'Identifier' && node.name === 'NaN') words.add(node.name);
  });
  const bindings = resolveBindings(program);
  const units = findUnits(program.body, code, bindings, parents);
  const functions = describeFunctions(file, code, units, bindings, parents);
  const imports = listImports(program.body);
  const exports = listExports(program.body, units, parents);
  const aliases = exports.filter(({ name, local, specifier }) => specifier || name !== local);

  // An export shares the scope with the variables, so a variable of the same name gives way.
  const getField = (name: string) =>
    aliases.some((alias) => alias.name === name) ? `${name}$` : name;
  const formatVariable = (name: string) => `__s.${getField(name)}`;
  function formatImport(specifier: string, name: string): string {
    const scope = `__i${imports.findIndex((entry) => entry.specifier === specifier)}`;
    return name === '*' ? scope : `${scope}.${name}`;
  }
  function formatGlobal(name: string, isTypeof: boolean): string {
    if (Object.hasOwn(options.replacedGlobals, name)) return `__g.${name}`;
    if (!options.isDeterministic || name in globalThis) return name;
    return `__g.${isTypeof ? 'window' : 'globalVariables'}.${name}`;
  }
  const formatDefinition = (name: string, value = 'void 0') =>
    `__m.define(${JSON.stringify(getField(name))},${value});`;
  const formats = { formatVariable, formatImport, formatGlobal, formatDefinition };
  const printer = new Printer({ ...parsed, ...options, ...formats, bindings, parents, functions });

  const header: string[] = [];

  function printUnit({ node, names }: UnitNode, index: number): string {
    const runIfDue = (text: string) => `if(__m.beginUnit(${index})){${text}}`;
    const declaration = parents.get(node)!;
    const isLexical = declaration.type === 'VariableDeclaration' && declaration.kind !== 'var';
    if (node.type === 'FunctionDeclaration' && node.id) {
      header.push(runIfDue(formatDefinition(names[0], node.id.name)));
      return printer.print(node);
    }
    if (node.type === 'VariableDeclarator' && isLexical && node.id.type === 'Identifier') {
      if (!node.init) return runIfDue(formatDefinition(names[0]));
      const value =
        printer.listBreaks(node.start, node.init.start) + `(${printer.print(node.init)})`;
      return runIfDue(formatDefinition(names[0], value));
    }
    if (isClass(node) || names[0] === 'default') {
      return runIfDue(formatDefinition(names[0], `(${printer.print(node)})`));
    }
    if (!isLexical) header.push(...names.map((name) => `__m.hoist("${getField(name)}");`));
    if (node.type !== 'VariableDeclarator') return runIfDue(printer.print(node));
    const definitions = isLexical ? names.map((name) => formatDefinition(name)).join('') : '';
    return runIfDue(definitions + printer.printAssignment(node));
  }

  let [body, offset] = ['', 0];
  units.forEach((unit, index) => {
    body += printer.listBreaks(offset, unit.node.start);
    body += printer.padLines(printUnit(unit, index), unit.node);
    offset = unit.node.end;
  });

  const importedLocals = new Map(
    [...bindings.byIdentifier].flatMap(([node, binding]) =>
      binding.kind === 'import' ? [[getLastName(node), binding] as const] : [],
    ),
  );
  for (const { name, local, specifier } of exports) {
    const imported = specifier ? { specifier, name: local } : importedLocals.get(local);
    if (!imported && name === local) continue;
    const value = imported
      ? formatImport(imported.specifier, imported.name)
      : formatVariable(local);
    header.push(`__m.alias(${JSON.stringify(name)},()=>${value});`);
  }

  return {
    body: `${header.join('')}__m.runImports();${body}`,
    imports,
    exportNames: exports.map(({ name }) => name),
    units: units.map((unit) => ({ ...unit, node: undefined, names: unit.names.map(getField) })),
    functions: [...functions.values()],
    loopLines: printer.loopLines,
    words,
  };
}

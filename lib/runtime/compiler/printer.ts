// Prints a tree as the code that runs. Top-level variables become fields of the module's scope,
// `__s`, so that old closures and new code share them. `__m` holds the module's hooks.

import type { VariableDeclarator } from 'acorn';
import { CodeError } from '../problem';
import {
  findAncestor,
  getLastName,
  isCalledImmediately,
  isClass,
  isFunction,
  isLoop,
  listChildren,
} from './ast';
import { type AstNode, type Parents } from './ast';
import type { Bindings } from './bindings';
import { listStaticInitialisers } from './classes';
import { formatMarker, type FunctionInfo } from './functions';
import { formatBudget } from './loop-budget';
import { lowerAsyncBody, lowerAwait, lowerForAwait, lowerGeneratorExit } from './lower-async';
import type { ParsedModule } from './parse';

export interface PrinterOptions extends ParsedModule {
  bindings: Bindings;
  parents: Parents;
  functions: Map<AstNode, FunctionInfo>;
  /** Guards loops and records the line of each `throw`. */
  isInstrumented: boolean;
  /** Compiles `async` functions to generators, whose microtasks the run controls. */
  isDeterministic: boolean;
  /** The expression for a variable of the module, of another module, or of the global scope. */
  formatVariable(name: string): string;
  formatImport(specifier: string, name: string): string;
  formatGlobal(name: string, isTypeof: boolean): string;
  /** The statement that initialises a variable of the module. */
  formatDefinition(name: string, value: string): string;
}

const countLines = (text: string): number => text.split('\n').length - 1;

export class Printer {
  /** The line of each guarded loop, by its index in `__b`, the iteration budgets. */
  readonly loopLines: number[] = [];

  constructor(private readonly options: PrinterOptions) {}

  print(node: AstNode): string {
    const text = this.printNode(node);
    // The next line may now begin with a parenthesis.
    const needsSemicolon =
      this.options.insertedSemicolons.has(node.end) &&
      /^(Expression|Return|Throw|Break|Continue|Debugger)Statement$|^(VariableDeclaration|PropertyDefinition)$/.test(
        node.type,
      );
    return needsSemicolon ? `${text};` : text;
  }

  /** Adds line breaks, so that `text` spans as many lines as `node` did. */
  padLines(text: string, node: AstNode): string {
    const missing = node.loc!.end.line - node.loc!.start.line - countLines(text);
    return text + '\n'.repeat(Math.max(0, missing));
  }

  /** The line breaks between two offsets. */
  listBreaks(start: number, end: number): string {
    return '\n'.repeat(countLines(this.options.code.slice(start, end)));
  }

  /** A top-level declarator, as an assignment to its variables. */
  printAssignment(declarator: VariableDeclarator): string {
    const { id, init } = declarator;
    if (!init) return 'void 0';
    return `(${this.print(id)}=${this.listBreaks(id.end, init.start)}(${this.print(init)}))`;
  }

  /** The node's own text, with `printChild` in place of each child's. */
  private splice(node: AstNode, printChild = (child: AstNode) => this.print(child)): string {
    const { code } = this.options;
    let [text, offset] = ['', node.start];
    for (const child of listChildren(node)) {
      text += code.slice(offset, child.start) + printChild(child);
      offset = child.end;
    }
    return text + code.slice(offset, node.end);
  }

  private printNode(node: AstNode): string {
    const { bindings, parents, isInstrumented, isDeterministic } = this.options;
    const { line } = node.loc!.start;
    if (isFunction(node) || isClass(node)) return this.printFunction(node);
    if (isLoop(node)) return this.printLoop(node);

    switch (node.type) {
      case 'Identifier':
        return this.printIdentifier(node, node.name);
      case 'Property':
      case 'MethodDefinition':
        return this.printMember(node, node.value);
      case 'LabeledStatement':
        return this.printLabelled(node);
      case 'VariableDeclaration': {
        if (bindings.listDeclaredNames(node).length === 0) break;
        // A `var` in a top-level block or loop.
        const parent = parents.get(node)!;
        if ('left' in parent && parent.left === node) return this.print(node.declarations[0].id);
        const assignments = node.declarations.map(
          (one, index, all) =>
            this.listBreaks(all[index - 1]?.end ?? node.start, one.start) +
            this.printAssignment(one),
        );
        const text = `void 0,${assignments}`;
        const isForInit = parent.type === 'ForStatement' && parent.init === node;
        return this.padLines(isForInit || !this.endsWithSemicolon(node) ? text : `${text};`, node);
      }
      case 'ThrowStatement':
        if (!isInstrumented) break;
        return this.splice(node, (value) => ` __m.recordThrow(${line},(${this.print(value)}))`);
      case 'AwaitExpression':
        this.requireFunction(node);
        if (!isDeterministic) break;
        return lowerAwait(this.splice(node).slice('await'.length));
      case 'YieldExpression':
      case 'ReturnStatement': {
        const owner = findAncestor(node, parents, isFunction)!;
        const isLowered = isDeterministic && isFunction(owner) && owner.async && owner.generator;
        if (isLowered) return lowerGeneratorExit(node, this.splice(node));
      }
    }
    return this.splice(node);
  }

  private endsWithSemicolon(node: AstNode): boolean {
    return this.options.code[node.end - 1] === ';';
  }

  private requireFunction(node: AstNode): void {
    if (findAncestor(node, this.options.parents, isFunction)) return;
    throw new CodeError({ kind: 'top-level-await', line: node.loc!.start.line });
  }

  private printIdentifier(node: AstNode, name: string): string {
    const { bindings, parents, formatVariable, formatImport, formatGlobal } = this.options;
    const binding = bindings.byIdentifier.get(node);
    if (!binding) return name;
    const parent = parents.get(node)!;
    if (binding.kind === 'global') {
      return formatGlobal(name, parent.type === 'UnaryExpression' && parent.operator === 'typeof');
    }
    if (binding.kind === 'import' && binding.isWritten) {
      // A bundler refuses this even if it never runs, so a download would not build.
      throw new CodeError({ kind: 'assigned-import', subject: name, line: node.loc!.start.line });
    }
    if (binding.kind === 'variable' && binding.isConstant && binding.isWritten) {
      return '__m.constant.value';
    }
    const text =
      binding.kind === 'import'
        ? formatImport(binding.specifier, binding.name)
        : formatVariable(name);
    const isCalled =
      (parent.type === 'CallExpression' && parent.callee === node) ||
      parent.type === 'TaggedTemplateExpression';
    // The scope must not become the function's `this`.
    return isCalled ? `(0,${text})` : text;
  }

  private printMember(node: AstNode & { key: AstNode; computed: boolean }, value: AstNode): string {
    const { code, functions, isDeterministic } = this.options;
    if (node.type === 'Property' && node.shorthand) {
      return `${getLastName(node.key)}:${this.print(value)}`;
    }
    const text = this.splice(node);
    const isMethod = node.type !== 'Property' || node.method || node.kind !== 'init';
    if (!isMethod || !isFunction(value)) return text;

    const info = functions.get(value)!;
    const isLowered = value.async && isDeterministic;
    const modifiers = isLowered
      ? ''
      : `${value.async ? 'async ' : ''}${value.generator ? '*' : ''}`;
    info.source = `({${modifiers}method${info.source}}).method`;
    const prefix = code.slice(node.start, node.key.start);
    return isLowered ? prefix.replace(/async|\*/g, '') + text.slice(prefix.length) : text;
  }

  private printFunction(node: AstNode & { body: AstNode }): string {
    const info = this.options.functions.get(node)!;
    const marker = `/*@${formatMarker(info)}*/`;
    const isLowered = isFunction(node) && node.async && this.options.isDeterministic;
    let text = this.splice(node, (child) => {
      if (child !== node.body) return this.print(child);
      const printed = this.addClosureProbe(node, this.print(child));
      if (isLowered) return lowerAsyncBody(node, printed, marker);
      if (info.definedName && node.type === 'ClassDeclaration') {
        // The static initialisers may read the class's variable.
        const definition = `static{${this.options.formatDefinition(info.definedName, 'this')}}`;
        const prefix = listStaticInitialisers(node).length > 0 ? definition : '';
        return `{${prefix}${printed.slice(1, -1)}${marker}}`;
      }
      const isBlock = child.type === 'BlockStatement' || child.type === 'ClassBody';
      return isBlock ? `${printed.slice(0, -1)}${marker}}` : `(${printed}${marker})`;
    });
    if (isLowered) text = text.replace(/^async(?:(\s*function\s*)\*?)?/, '$1 ');
    const parent = this.options.parents.get(node)!;
    const target = /^(VariableDeclarator|Assignment)/.test(parent.type) && listChildren(parent)[0];
    // A property gives an anonymous function its name, as the variable would.
    if (target && this.options.bindings.byIdentifier.has(target)) {
      text = `({${getLastName(target)}:${text}}).${getLastName(target)}`;
    }
    return (info.source = text);
  }

  /** Lets the memory check read the locals that a function's closures keep alive. */
  private addClosureProbe(node: AstNode, body: string): string {
    const { bindings, parents, functions, isInstrumented } = this.options;
    if (!isInstrumented || !isFunction(node) || node.expression) return body;
    const names = bindings.listCapturedLocals(
      node,
      (inner) => !isCalledImmediately(inner, parents.get(inner)),
    );
    if (names.length === 0) return body;
    return `{__m.watchLocals(${JSON.stringify(functions.get(node)!.key)},()=>({${names}}));${body.slice(1)}`;
  }

  /** A loop's guard goes outside its labels, so that `continue` still finds them. */
  private printLabelled(node: AstNode): string {
    let body = node;
    while (body.type === 'LabeledStatement') body = body.body;
    if (!isLoop(body)) return this.splice(node);
    return this.printLoop(body, this.options.code.slice(node.start, body.start));
  }

  private printLoop(loop: AstNode, labels = ''): string {
    const { isInstrumented, isDeterministic } = this.options;
    const index = this.loopLines.push(loop.loc!.start.line) - 1;
    const budget = isInstrumented && formatBudget(loop, index, (node) => this.print(node));
    const guard = budget ? `if(--__n<0){__t=__m.checkLoop(${index},__t);__n=${budget.refill}}` : '';
    const { body } = loop as AstNode & { body: AstNode };

    let text: string;
    if (loop.type === 'ForOfStatement' && loop.await) this.requireFunction(loop);
    if (loop.type === 'ForOfStatement' && loop.await && isDeterministic) {
      const [target, iterable] = [this.print(loop.left), this.print(loop.right)];
      const lineCount = body.loc!.start.line - loop.loc!.start.line - countLines(target + iterable);
      const paddedBody = '\n'.repeat(lineCount) + this.print(body);
      text = lowerForAwait({ labels, target, iterable, guard, body: paddedBody });
    } else {
      const printChild = (child: AstNode) =>
        child === body ? `{${guard}${this.print(child)}}` : this.print(child);
      text = labels + this.splice(loop, printChild);
    }
    return budget ? `{${budget.declaration}${text}}` : text;
  }
}

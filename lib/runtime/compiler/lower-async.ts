// Prints `async` code as generators, which the helpers of `browser/async.ts` run.

import { isFunction, walkTree, type AstNode, type FunctionNode } from './ast';

/** Which of `this`, `super` and `arguments` the body of `owner` reads. */
function findContextUses(owner: FunctionNode): Set<string> {
  const uses = new Set<string>();
  walkTree(owner.body, (node, parent) => {
    if (isFunction(node) && node.type !== 'ArrowFunctionExpression') return false;
    const isFieldValue = parent?.type === 'PropertyDefinition' && parent.value === node;
    if (isFieldValue || node.type === 'StaticBlock') return false;
    if (node.type === 'ThisExpression' || node.type === 'Super') uses.add('this');
    if (node.type === 'Super') uses.add('super');
    if (node.type === 'Identifier' && node.name === 'arguments') uses.add('arguments');
  });
  return uses;
}

/** `body` is the printed body of `node`. */
export function lowerAsyncBody(node: FunctionNode, body: string, marker: string): string {
  const uses = findContextUses(node);
  const block = node.expression ? `{return(${body})}` : body;
  // Inside the generator, `super` looks at the prototype of the object literal.
  const inherited = uses.has('super')
    ? '__proto__:new Proxy({},{get:(_,k)=>super[k],set:(_,k,v)=>(super[k]=v,true)}),'
    : '';
  const receiver = uses.has('this') ? 'this' : 'void 0';
  const args = uses.has('arguments') ? 'arguments' : '[]';
  const call = `({${inherited}*body()${block}}).body.apply(${receiver},${args})`;
  const run = `__m.async.${node.generator ? 'runGenerator' : 'runFunction'}(${call})`;
  return node.expression ? `(${run}${marker})` : `{return ${run}${marker}}`;
}

export const lowerAwait = (operand: string): string => `(yield __m.async.wait(${operand}))`;

/** `text` is a printed `yield` or `return` of an async generator. Both await their operand. */
export function lowerGeneratorExit(node: AstNode, text: string): string {
  if (node.type === 'ReturnStatement') {
    const operand = text.slice('return'.length).replace(/;$/, '');
    return node.argument ? `return${lowerAwait(operand)}${text.endsWith(';') ? ';' : ''}` : text;
  }
  const operand = text.slice('yield'.length);
  return node.type === 'YieldExpression' && node.delegate
    ? `yield __m.async.delegate(${operand.replace('*', '')})`
    : `yield${lowerAwait(operand)}`;
}

/** Each member is printed code. */
interface ForAwaitParts {
  labels: string;
  target: string;
  iterable: string;
  guard: string;
  body: string;
}

export function lowerForAwait({ labels, target, iterable, guard, body }: ForAwaitParts): string {
  const isDeclared = /^(const|let|var)[\s[{]/.test(target);
  const assignment = isDeclared ? `${target}=__c.value` : `(${target}=__c.value)`;
  return (
    `{const __c=__m.async.iterate((${iterable}));try{` +
    `${labels}while(__c.accept(${lowerAwait('__c.next()')})){${guard}${assignment};${body}}` +
    `}finally{if(__c.isOpen)${lowerAwait('__c.close()')}}}`
  );
}

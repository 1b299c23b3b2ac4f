// Decides how many iterations a loop runs before its first check. A check that has never run costs
// nothing, but once it has, the optimiser compiles a call into the loop, which is then up to four
// times slower.

import { getLastName, isFunction, isLoop, walkTree, type AstNode } from './ast';

const ARITHMETIC_ITERATIONS = 2 ** 22;
const MAX_ANNOUNCED_ITERATIONS = 2 ** 16;

function isArithmetic(loop: AstNode): boolean {
  let isPure = true;
  walkTree(loop, (node) => {
    const callee = node.type === 'CallExpression' ? node.callee : undefined;
    if (callee?.type === 'MemberExpression' && getLastName(callee.object) === 'Math') return;
    const mayBeSlow = /^(Call|New|Array|Object|Template|Tagged|Await|Yield|ForOf|ForIn|Try)/;
    const isText = node.type === 'Literal' && typeof node.value === 'string';
    if (mayBeSlow.test(node.type) || isText || isFunction(node)) isPure = false;
    if (node !== loop && isLoop(node)) isPure = false;
    return isPure;
  });
  return isPure;
}

function containsType(root: AstNode, pattern: RegExp): boolean {
  let isFound = false;
  walkTree(root, ({ type }) => !(isFound ||= pattern.test(type)));
  return isFound;
}

/** Whether an expression can be evaluated once more, before the loop, without `counter`. */
function isRepeatable(expression: AstNode, counter = ''): boolean {
  let isPlain = expression.loc!.start.line === expression.loc!.end.line;
  walkTree(expression, (node) => {
    isPlain &&= /^(Identifier|Literal|This\w+|Member\w+|Binary\w+)$/.test(node.type);
    isPlain &&= node.type !== 'Identifier' || node.name !== counter;
  });
  return isPlain;
}

/** An expression for the iteration count that the loop's header announces, if it does. */
function formatAnnouncedCount(loop: AstNode, print: (node: AstNode) => string): string | undefined {
  if (loop.type === 'ForOfStatement') {
    const { right } = loop;
    const isShadowed = !isRepeatable(
      right,
      getLastName(loop.left.type === 'VariableDeclaration' ? loop.left.declarations[0].id : null),
    );
    return isShadowed ? undefined : `Number((${print(right)})?.length)`;
  }
  if (loop.type !== 'ForStatement' || loop.init?.type !== 'VariableDeclaration') return undefined;
  const { test, init } = loop;
  const [{ id, init: first }, ...others] = init.declarations;
  if (test?.type !== 'BinaryExpression' || !/^[<>]=?$/.test(test.operator)) return undefined;
  const isCounted =
    id.type === 'Identifier' && getLastName(test.left) === id.name && others.length === 0;
  if (!isCounted || !first || !isRepeatable(first, id.name) || !isRepeatable(test.right, id.name))
    return undefined;
  return `Number(${print(test.right)})-Number(${print(first)})`;
}

/** Returns the declaration of the countdown `__n`, and its value after each check. */
export function formatBudget(loop: AstNode, index: number, print: (node: AstNode) => string) {
  const refill = isArithmetic(loop) ? String(ARITHMETIC_ITERATIONS) : `__b[${index}]`;
  // A loop that allocates could exhaust the memory within its announced count.
  const mayAnnounce =
    refill.startsWith('__b') && !containsType(loop, /^(New|ArrayExpression|Spread)/);
  const count = mayAnnounce && formatAnnouncedCount(loop, print);
  if (!count) return { declaration: `let __n=${refill},__t;`, refill };
  const max = MAX_ANNOUNCED_ITERATIONS;
  // A loop that outlasts its announced count is checked as usual from then on.
  const declaration = `let __n=${count},__t;__n=__n<${max}&&__n>-${max}?1+(__n<0?-__n:__n)|0:${refill};`;
  return { declaration, refill };
}

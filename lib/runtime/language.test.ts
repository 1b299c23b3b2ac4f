import { describe, expect, test } from 'vitest';
import { createProgramHost, runReference } from './harness/testing';

const TICK_COUNT = 3;
/** Logs once for each microtask, to show how many the code around it takes. */
const COUNT_MICROTASKS = 'void (async () => { for (let n = 0; n < 24; n++) log(await n); })();';

/** A name, top-level code, and the body of `step`. */
const SYNTAX_CASES = [
  [
    'the words super and arguments in an async function',
    `async function cheer() { log('super arguments'); } class A { f = async () => log('arguments'); }`,
    'cheer(); new A().f();',
  ],
  [
    'super, this and arguments in async methods',
    `class A { get n() { return this.m; } f(x) { return x + this.m; } } class B extends A { m = 1; async f() { await 0; super.m = 5; const g = async () => super.f(arguments[0]) + super.n; return g(); } static async *[Symbol.asyncIterator]() { yield this.name; } }`,
    'new B().f(2).then(log); (async () => { for await (const x of B) log(x); })();',
  ],
  [
    'an async arrow before super()',
    'class A {} class B extends A { constructor() { const f = async () => log(1); f(); super(); log(new.target.name); } }',
    'new B();',
  ],
  [
    'the forms of async functions',
    'const o = { async: 1, async *g() { yield; }, async "a b"() { return 1; } }; const f = async x => ({ x }), async = (n) => n;',
    `f(1).then(({ x }) => log(x, async(2))); o.g().next().then((r) => log(r.done)); o['a b']().then(log);`,
  ],
  [
    'queued requests to an async generator',
    `async function* g() { try { const a = yield 1; log(a); yield Promise.reject(2); } catch (e) { yield e; } finally { yield 'last'; } }`,
    `${COUNT_MICROTASKS} const i = g(); for (const p of [i.next(), i.next('x'), i.return(Promise.resolve(9)), i.next(), i.next(), i.throw(3)]) p.then((r) => log(JSON.stringify(r)), log);`,
  ],
  [
    'yield* over an async iterable',
    `const source = { [Symbol.asyncIterator]() { let n = 0; return { next: async () => ({ value: ++n, done: n > 2 }), return: async () => (log('return'), { done: true }) }; } }; async function* g() { log(yield* source); yield* source; log('unreachable'); }`,
    `${COUNT_MICROTASKS} (async () => { let n = 0; for await (const x of g()) { log('x', x); if (++n > 2) break; } for await (const x of source); log('end'); })();`,
  ],
  [
    'the targets and labels of for await',
    'let last; const o = {};',
    '(async () => { a: for await (last of [1, 2]) for await ({ n: o.n } of [{ n: last }]) { log(o.n); continue a; } for await (var [x] of [[3]]) log(x); })();',
  ],
  [
    'a promise returned to finally',
    '',
    `${COUNT_MICROTASKS} Promise.reject(1).finally(() => Promise.resolve()).catch(() => log('caught'));`,
  ],
  [
    'tagged templates and optional calls',
    'function tag(parts, ...values) { return [this === undefined, parts.raw, values]; } let missing;',
    'log(tag`a\\n${1}${`b${state.tick}`}`, missing?.(), tag?.({}), (tag)({}));',
  ],
  [
    'the names of functions',
    'var a = function () {}; let b; b = () => {}; const c = class {}, { d = () => {} } = {}; class E { static n = E.name; }',
    'log(a.name, b.name, c.name, d.name, E.n);',
  ],
  [
    'var in every position',
    'for (var k in { a: 1 }) var v = k, w; if (k) var x = 1; else var y = 2; switch (x) { case 1: let k = 5; var z = k; } try { throw 1; } catch (e) { var u = e; } log(typeof late); var late = 1;',
    'log(k, v, w, x++, y, z, u);',
  ],
  [
    'automatic semicolons',
    'let n = 0\nconst f = () => { n++ }\nf()\nclass A { *g() { yield\nf() }\na = 1\nb\nstatic c }\ndo f(); while (n < 3) f()\nfunction g() { return\nf() }',
    'n\n++n\nif (n) f()\nelse f()\nlet h = () => {}\nf()\nlog(n, g(), [...new A().g()])',
  ],
  [
    'comments and regular expressions',
    `const f = (s) => /\\/*@'/.test(s) /* } */ // }\nconst g = () => '/*@a|b|0|c*/' // x`,
    `log(f("/@'"), g());`,
  ],
  [
    'a class that reads its own name',
    'class V { static count = 0; static zero = new V(); static { V.count += 10; } constructor() { V.count++; } }',
    'new V(); log(V.count, V.zero instanceof V);',
  ],
  [
    'a static initialiser with a side effect',
    'let nextId = 0; class A { static id = ++nextId; }',
    'log(A.id, nextId);',
  ],
  [
    'contextual keywords as names',
    'let type = 1, of = 2, get = 3, declare = 4, abstract = 5, module = 6, namespace = 7, as = 8; class A { get; set; static = 1; async; readonly = 2; declare = 3; }',
    'type\nof++\nlog(type, of, get, declare, abstract, module, namespace, as, Object.keys(new A()));',
  ],
  ['a namespace in a string', 'const text = `a; namespace N { b }`;', 'log(text);'],
  [
    'comparisons and conditionals that look like types',
    'const a = 1, b = 2, c = 3;',
    'log(a < b, c > a, a < b > c, a ? (b) : (c), (a ? (x) => x : c)(4), 2 ** -a, 1_0n);',
  ],
  [
    'object literals with super, accessors and spread',
    'let n = 1; const base = { f() { return n++; } }, o = { __proto__: base, f() { return super.f() * 2; }, get x() { return n; }, set x(v) { n = v; }, ...{ n }, 1: 2 };',
    'o.x += 2; log(o.f(), o.n, o[1]);',
  ],
  [
    'logical assignments and new.target',
    'let a, b = 0; function F() { const f = () => new.target; this.t = f() === F; }',
    'a ??= []; b ||= 2; b &&= b + 1; log(a.push(b), new F().t, new F instanceof F);',
  ],
  [
    'parameters of an async function',
    'async function f(a, b = a + 1, ...c) { await 0; return [a, b, c, f.length]; }',
    'f(1).then(log); f(1, 2, 3).then(log);',
  ],
  ['a reassigned function', 'function f() { return 1; }', 'log(f()); f = () => 2;'],
];

const HEAP_CASES = [
  [
    'symbols as keys',
    `const KEY = Symbol('k'), list = []; list[KEY] = 0; const o = { [KEY]: 0, [Symbol.for('r')]: 1, *[Symbol.iterator]() { yield 1; } };`,
    `log(++o[KEY], ++list[KEY], o[Symbol.for('r')], ...o);`,
  ],
  [
    'a symbol as the key of a method',
    `const KEY = Symbol('k'); class A { [KEY]() { return 1; } } const a = new A();`,
    'log(a[KEY]());',
  ],
  [
    'frozen, sealed and inextensible arrays',
    'const all = [Object.freeze([0]), Object.seal([0]), Object.preventExtensions([0]), Object.seal({ 0: 0 })];',
    'log(all.map((a) => [Reflect.set(a, 0, a[0] + 1), a[0], Object.isSealed(a)]));',
  ],
  [
    'sparse arrays',
    'const a = [1, , 3], b = []; b[2e7] = 0; a.name = 0;',
    'log(1 in a, a.length, ++a.name, ++b[2e7], b.length);',
  ],
  [
    'subclasses of built-ins',
    'class L extends Array { get last() { return this.at(-1); } } class M extends Map { *[Symbol.iterator]() { yield 7; } } class B extends Uint8Array { width = 2; } class D extends Date {} const l = new L(), m = new M(), b = new B(2), d = new D(5);',
    'l.push(state.tick); m.set(state.tick, [1]); log(l.last, m.get(1), m.size, ...m, ++b[0], b.width, b instanceof B, +d);',
  ],
  [
    'errors',
    `class E extends Error { name = 'E'; } const all = [new E('a', { cause: 1 }), new TypeError('b')];`,
    'log(all, all[0].cause++, all[0] instanceof E, all[1] instanceof TypeError);',
  ],
  [
    'a regular expression with a position',
    'const r = /./g, o = Object.create(null); o.n = -0;',
    `log(r.exec('abcdef'), Object.getPrototypeOf(o), 1 / o.n);`,
  ],
  [
    'a frozen class of constants',
    'class C { static all = [1]; } Object.freeze(C);',
    'log(C.all.push(1));',
  ],
  [
    'a class that extends a constructor function',
    'function F() {} F.prototype.n = 0; class C extends F {} const c = new C();',
    'F.prototype.n++; log(c.n, c instanceof F);',
  ],
  [
    'a WeakMap and a Map keyed by a class',
    'class A {} const m = new Map([[A, 1]]), seen = new WeakSet([m]);',
    'log(m.get(A), seen.has(m));',
  ],
  ['a settled promise', 'const p = Promise.resolve([0]);', 'p.then((a) => log(++a[0]));'],
  [
    'a mixin',
    'const mix = (B) => class extends B { static n = 0; f() { return 1; } }; class A extends mix(Object) {} const a = new A();',
    'log(a.f(), a instanceof A, ++Object.getPrototypeOf(A).n);',
  ],
  [
    'two classes from one factory',
    'const create = () => class { static n = 0; }; const A = create(), B = create();',
    'log(++A.n, B.n, A === B);',
  ],
  [
    'the identity of a method',
    'class A { f() {} static g() {} } const held = [A.prototype.f, A.g];',
    'log(held[0] === new A().f, held[1] === A.g);',
  ],
];

describe.each([0, 5])('at %i ms a clock read', (msPerClockRead) => {
  const host = createProgramHost(msPerClockRead);
  const cases = msPerClockRead === 0 ? [...SYNTAX_CASES, ...HEAP_CASES] : HEAP_CASES;

  test.each(cases)('%s: plays, takes an edit and rewinds as in Node', async (_, top, body) => {
    const program = `${top}\nexport function step(state) {\n${body}\n}`;
    const expected = await runReference(program, TICK_COUNT);
    const game = await host.openProgram(program);
    expect(await game.step()).toBe(expected[1]);
    expect(await game.edit(`const added = 1;\n${program}`)).toBe(false);
    expect(await game.step(2)).toBe(expected[3]);
    expect([await game.seek(2), await game.seek(3)]).toEqual(expected.slice(2));
  });
});

const { openProgram } = createProgramHost();

test('every form of export is live', async () => {
  const game = await openProgram({
    constants: `export let n = 0; const a = 1; export { a as b, n as m }; export const { c, d: [e] } = { c: 2, d: [3] };
      export default function () { n++; } export * as self from './constants';`,
    program: `import bump, { n, m, b, c, e, self } from './constants';
      export function step() { bump(); log(n, m, b, c, e, self.n); }`,
  });
  expect(await game.step(2)).toBe('1,1,1,2,3,1 2,2,1,2,3,2');
});

test.each([
  'const a = 1,\n  b =\n  FAULT;',
  '{ var a = 1,\n  b = FAULT,\n  c; }',
  '/* a\n b */ class A {\n  static a = 1;\n  static b = FAULT;\n}',
  'const { a,\n  b } = {\n  c: `\n${FAULT}` };',
  '(async () => {\n  for await (\n  const a of [1]\n  ) {\n  FAULT; } })();',
  'async function* g() {\n  yield*\n  [1];\n  return (\n  FAULT); }\nconst i = g(); i.next(); i.next();',
  'a:\nb:\nfor (;;)\n  FAULT;',
])('an error is reported on its line in %j', async (template) => {
  const line = template.slice(0, template.indexOf('FAULT')).split('\n').length;
  await expect(openProgram(template.replace('FAULT', 'missing()'))).rejects.toMatchObject({
    problem: { kind: 'not-defined', line },
  });
});

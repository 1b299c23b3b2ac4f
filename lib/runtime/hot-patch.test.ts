import { describe, expect, test } from 'vitest';
import { CodeError } from './problem';
import { createProgramHost } from './harness/testing';

const CLICK = { id: 0, x: 0.5, y: 0.5, changedButton: 0, deltaY: 0, width: 90, height: 90 };

/** In a template, `«old|new»` is `old` before the edit and `new` after it. */
const selectVersion = (template: string, version: 1 | 2) =>
  template.replace(/«(.*?)\|(.*?)»/gs, `$${version}`);

const PARTICLE = 'class P { x = 0; move() { return this.x += «1|10»; } }';

// A name, top-level code, the body of `step`, and the output after two ticks, the edit and two
// more ticks. There is a click before each tick.
const PATCHED = [
  [
    'a method, with live particles',
    `${PARTICLE} const all = [new P()];`,
    'log(all[0].move());',
    '1 2 12 22',
  ],
  [
    'an inherited method',
    `${PARTICLE} class Q extends P {} const q = new Q();`,
    'log(q.move());',
    '1 2 12 22',
  ],
  [
    'a method of a frozen object’s class',
    'class P { f() { return «1|2»; } } const p = Object.freeze(new P());',
    'log(p.f());',
    '1 1 2 2',
  ],
  [
    'one of two identical functions',
    'const o = { a: () => «1|2», b: () => 1 };',
    'log(o.a(), o.b());',
    '1,1 1,1 2,1 2,1',
  ],
  [
    'two functions that change order',
    'const all = [() => «1|2», () => «2|1»];',
    'log(all[0]());',
    '1 1 2 2',
  ],
  [
    'a function attached to an array',
    'const all = []; all.read = () => «1|2»;',
    'log(all.read());',
    '1 1 2 2',
  ],
  ['a listener’s body', `addEventListener('click', () => log(«1|2»));`, '', '1 1 2 2'],
  [
    'a named listener’s body',
    `function f() { log(«1|2»); } addEventListener('click', f);`,
    '',
    '1 1 2 2',
  ],
  [
    'a listener added before another',
    `«|addEventListener('click', () => log('a'));» addEventListener('click', () => log('b'));`,
    '',
    'b b a b a b',
  ],
  [
    'a listener’s event',
    `addEventListener('«click|keydown»', () => log('a'));`,
    'log(0);',
    'a 0 a 0 0 0',
  ],
  [
    'a listener deleted',
    `«addEventListener('click', () => log('a'));|» addEventListener('click', () => log('b'));`,
    '',
    'a b a b b b',
  ],
  ['an interval added', `«|setInterval(() => log('a'), 50);»`, 'log(0);', '0 0 a 0 a 0'],
  ['an interval’s delay', `setInterval(() => log('a'), «50|100»);`, 'log(0);', 'a 0 a 0 0 a 0'],
  [
    'the constant in an interval’s delay',
    `const MS = «50|100»; setInterval(() => log('a'), MS);`,
    'log(0);',
    'a 0 a 0 0 a 0',
  ],
  ['an interval deleted', `«setInterval(() => log('a'), 50);|»`, 'log(0);', 'a 0 a 0 0 0'],
  ['an initialiser', 'let a = «0|10», b = 0;', 'log(++a, ++b);', '1,1 2,2 11,3 12,4'],
  [
    'a static initialiser',
    'class A { static a = «0|10»; static b = 0; static c = A.a * 2; }',
    'log(++A.a, ++A.b, A.c);',
    '1,1,0 2,2,0 11,3,20 12,4,20',
  ],
  [
    'a function in a static field',
    'class A { static o = { n: 0, f: () => «1|10» }; }',
    'log(A.o.n += A.o.f());',
    '1 2 12 22',
  ],
  [
    'a prototype’s method',
    'function P() { this.x = 0; } P.prototype.move = function () { return this.x += «1|10»; }; const p = new P();',
    'log(p.move(), p instanceof P);',
    '1,true 2,true 12,true 22,true',
  ],
  [
    'a prototype that is an object literal',
    'var P = function () { this.x = 0; }; P.prototype = { move() { return this.x += «1|10»; } }; var p = new P();',
    'log(p.move(), p instanceof P);',
    '1,true 2,true 12,true 22,true',
  ],
  [
    'a prototype’s new method',
    'function P() {} «|P.prototype.f = () => 2;» const p = new P();',
    'log(p.f?.() ?? 1);',
    '1 1 2 2',
  ],
  [
    'code beside a listener that a closure removes',
    `function listen() { const f = () => log('a'); addEventListener('click', f); setTimeout(() => removeEventListener('click', f), 140); } listen();`,
    'log(«1|2»);',
    'a 1 a 1 a 2 2',
  ],
];

const REEXECUTED = [
  [
    'a constructor that gains a field',
    'class P { constructor() { «|this.y = 5;» } } const p = new P();',
    'p.x = 1; log(p.y);',
    '5 5 5 5',
  ],
  [
    'a base class that gains a field',
    'class P { «|y = 5;» } class Q extends P {} const q = new Q();',
    'q.x = 1; log(q.y);',
    '5 5 5 5',
  ],
  [
    'a class that gains a field, with its object in a closure',
    'class P { «|y = 5;» } const f = ((p) => () => p.y)(new P());',
    'log(f());',
    '5 5 5 5',
  ],
  [
    'a field added by a method that the constructor calls',
    'class P { constructor() { this.reset(); } reset() { «|this.y = 5;» } }',
    'log((state.p ??= new P()).y);',
    '5 5 5 5',
  ],
  [
    'a field added by Object.assign',
    'class P { constructor() { Object.assign(this, { «|y: 5» }); } }',
    'log((state.p ??= new P()).y);',
    '5 5 5 5',
  ],
  [
    'a class that gains a superclass',
    'class A { y = 5; } class P «|extends A» {}',
    'log((state.p ??= new P()).y);',
    '5 5 5 5',
  ],
  [
    'an object literal that gains a field',
    'const all = [];',
    'all.push({ x: 0, «|speed: 2» }); log(all[0].x += «1|all[0].speed»);',
    '2 4 6 8',
  ],
  [
    'a top-level fill loop',
    'const all = []; for (let i = 0; i < «2|5»; i++) all.push(i);',
    'log(all.push(0));',
    '6 7 8 9',
  ],
  [
    'a bound method',
    `${PARTICLE} const p = new P(), move = p.move.bind(p);`,
    'log(move());',
    '10 20 30 40',
  ],
  [
    'a closure’s body',
    'function create() { let n = 0; return () => n += «1|10»; } const next = create();',
    'log(next());',
    '10 20 30 40',
  ],
  [
    'a closure in a static field',
    'class A { static all = []; } function add(n) { A.all.push(() => n + «1|2»); } add(0);',
    'log(A.all[0]());',
    '2 2 2 2',
  ],
  [
    'a method that a closure holds',
    'const o = { f: () => «1|2» }; const wrap = (f) => () => f(), g = wrap(o.f);',
    'log(g());',
    '2 2 2 2',
  ],
  [
    'a variable declared after a closure names it',
    `«|const SPEED = 2;» const f = ((n) => () => typeof SPEED === 'number' ? SPEED : n)(1);`,
    'log(f());',
    '2 2 2 2',
  ],
  [
    'a function in a frozen object',
    'const o = Object.freeze({ f: () => «1|2» });',
    'log(o.f());',
    '2 2 2 2',
  ],
  [
    'a getter in a property descriptor',
    `const o = {}; Object.defineProperty(o, 'x', { get: () => «1|2» });`,
    'log(o.x);',
    '2 2 2 2',
  ],
  [
    'the constant in a static initialiser',
    'const N = «1|2»; class A { static max = N * 2; }',
    'log(A.max);',
    '4 4 4 4',
  ],
  [
    'a delay inside a set-up function',
    `const f = () => log('a'); function setUp() { setInterval(f, «50|100»); } setUp();`,
    'log(0);',
    '0 a 0 0 a 0',
  ],
  ['a load listener added', `«|window.onload = () => log('a');»`, 'log(0);', 'a 0 0 0 0'],
];

describe.each([0, 5])('at %i ms a clock read', (msPerClockRead) => {
  const host = createProgramHost(msPerClockRead);
  type Program = Awaited<ReturnType<typeof host.openProgram>>;

  async function clickAndStep(game: Program, tickCount: number) {
    for (let index = 0; index < tickCount; index++) {
      await game.player.input({ ...CLICK, pointer: 'down', buttons: 1 });
      await game.player.input({ ...CLICK, pointer: 'up', buttons: 0 });
      await game.step();
    }
    return game.getOutput();
  }

  describe.each([
    ['patches', PATCHED, false],
    ['re-executes for', REEXECUTED, true],
  ])('an edit %s', (_, cases, isReexecuted) => {
    test.each(cases)('%s', async (_name, top, body, expected) => {
      const template = `${top}\nexport function step(state) { ${body} }`;
      const game = await host.openProgram(selectVersion(template, 1));
      await clickAndStep(game, 2);
      expect(await game.edit(selectVersion(template, 2))).toBe(isReexecuted);
      const third = await clickAndStep(game, 1);
      expect(await clickAndStep(game, 1)).toBe(expected);
      expect([await game.seek(3), await game.seek(4)]).toEqual([third, expected]);
    });
  });

  test('a constant follows the constant of another file that it is derived from', async () => {
    const program = `import { N } from './constants'; const TWICE = 2 * N; let sum = N;
      export function step() { log(TWICE, ++sum); }`;
    const game = await host.openProgram({ program, constants: 'export const N = 1;' });
    await game.step();
    expect(await game.edit({ program, constants: 'export const N = 5;' })).toBe(false);
    expect(game.player.display.startChanged).toBe(true);
    expect(await game.step()).toBe('2,2 10,3');
  });

  test('an edit of the value that a closure starts with offers a restart', async () => {
    const template = `function create() { let n = «0|10»; return () => ++n; } const next = create();
      export function step() { log(next()); }`;
    const game = await host.openProgram(selectVersion(template, 1));
    await game.step();
    await game.edit(selectVersion(template, 2));
    expect(game.player.display.startChanged).toBe(true);
  });

  test('a program typed character by character leaves no trace of its prefixes', async () => {
    const start = 'let n = 0; export function step() { log(++n); }\n';
    const typed = `class P { x = 10; move() { return ++this.x; } }
const all = [new P()];
setInterval(() => log(all[0].move()), 50);`;
    const game = await host.openProgram(start);
    await game.step(2);
    for (let length = 1; length <= typed.length; length++) {
      await game.edit(start + typed.slice(0, length)).catch((error) => {
        if (!(error instanceof CodeError)) throw error;
      });
    }
    expect(await game.step(2)).toBe('1 2 11 3 12 4');
    host.restartWorker();
    expect(await game.seek(3)).toBe('1 2 11 3');
  });

  test.each([
    [
      'moves particles',
      'const all = [{ x: 0 }]; export function draw() { all[0].x++; }',
      'log(all[0].x);',
    ],
    [
      'adds a canvas listener',
      `let n = 0; const f = () => n++; export function draw(context) { context.canvas.addEventListener('click', f); }`,
      'log(n);',
    ],
  ])('a draw that %s rewinds and replays', async (_, top, body) => {
    const game = await host.openProgram(`${top} export function step() { ${body} }`);
    const outputs = [
      await clickAndStep(game, 2),
      await clickAndStep(game, 1),
      await clickAndStep(game, 1),
    ];
    expect(new Set(outputs[2].split(' ')).size).toBe(4);
    expect([await game.seek(2), await game.seek(3)]).toEqual(outputs.slice(0, 2));
    host.restartWorker();
    expect(await game.seek(4)).toBe(outputs[2]);
  });
});

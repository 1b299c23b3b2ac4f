import { describe, expect, test } from 'vitest';
import { Edits } from '../editing/edits';
import { createReplay } from '../engine/event-log';
import { anyOutput } from '../sandbox/schemas';
import { capture } from '../share/capture';
import { readLink } from '../share/link';
import { replayLink } from '../share/replay-link';
import { ADVANCE, createSnakeHost } from './testing';

const CHECK = `export default { score(trial) {
  trial.start(); trial.step(2);
  const state = trial.start(); trial.step(3); trial.fail('score', { score: state.score });
} };`;
const host = createSnakeHost({ files: { 'check.ts': CHECK } });
const { editAdvance, openGame } = host;

// Each has its score after one to four moves. A move takes 150 ms.
const COUNTING = [1, 2, 3, 4];
const CASES = [
  ['a top-level counter', 'let count = 0;', 'state.score = ++count;', COUNTING],
  ['a top-level array', 'const trail = [];', 'state.score = trail.push(1);', COUNTING],
  [
    'a var in a block',
    '{ var n = 0; } for (var i = 0; i < 2; i++);',
    'state.score = ++n + i - 2;',
    COUNTING,
  ],
  [
    'destructured variables',
    'let { a, b: [c = a] } = { a: 0, b: [] };',
    '[a, c] = [a + 1, a]; state.score = { a }.a;',
    COUNTING,
  ],
  [
    'a closure',
    'const next = (() => { let n = 0; return () => ++n; })();',
    'state.score = next();',
    COUNTING,
  ],
  ['a static field', 'class C { static n = 0; }', 'state.score = ++C.n;', COUNTING],
  [
    'a private field',
    'class C { #n = 0; next() { return ++this.#n; } } const c = new C();',
    'state.score = c.next();',
    COUNTING,
  ],
  [
    'a generator',
    'function* count() { for (let n = 1; ; n++) yield n; } const g = count();',
    'state.score = g.next().value;',
    COUNTING,
  ],
  ['a property of a function', 'function f() {} f.n = 0;', 'state.score = ++f.n;', COUNTING],
  ['a property of window', 'window.total = 0;', 'state.score = ++total;', COUNTING],
  [
    'a constructor function',
    'function P() { this.n = 0; } P.prototype.next = function () { return ++this.n; };',
    'state.p ??= new P(); state.score = state.p instanceof P && state.p.next();',
    COUNTING,
  ],
  [
    'a getter in the state',
    '',
    'state.o ??= { n: 0, get twice() { return 2 * this.n; } }; state.o.n++; state.score = state.o.twice;',
    [2, 4, 6, 8],
  ],
  [
    'Date.now',
    '',
    'state.t0 ??= Date.now(); state.score = Date.now() - state.t0;',
    [0, 150, 300, 450],
  ],
  ['performance.now', '', 'state.score = performance.now();', [150, 300, 450, 600]],
  ['a Set', '', 'state.s ??= new Set(); state.score = state.s.add(state.s.size).size;', COUNTING],
  [
    'a Map',
    '',
    'state.m ??= new Map(); state.score = state.m.set(state.body[0], [1]).size;',
    COUNTING,
  ],
  [
    'a WeakMap',
    'const seen = new WeakMap();',
    'state.score = seen.set(state, (seen.get(state) ?? 0) + 1).get(state);',
    COUNTING,
  ],
  [
    'two views of a buffer',
    '',
    'state.a ??= new Uint8Array(4); state.b ??= state.a.subarray(2); state.a[2]++; state.score = state.b[0];',
    COUNTING,
  ],
  ['a Date', '', 'state.d ??= new Date(); state.score = new Date() - state.d;', [0, 150, 300, 450]],
  [
    'a bigint',
    '',
    'state.b = (state.b ?? 2n ** 64n) + 1n; state.score = Number(state.b - 2n ** 64n);',
    COUNTING,
  ],
  [
    'a function in the state',
    '',
    'state.f ??= (n) => n + 1; state.score = state.f(state.score);',
    COUNTING,
  ],
  [
    'a subclass',
    'class A { n = 0; next() { return ++this.n; } } class B extends A { next() { return super.next(); } }',
    'state.b ??= new B(); state.score = state.b instanceof A && state.b.next();',
    COUNTING,
  ],
  [
    'Infinity',
    '',
    'state.best = Math.min(state.best ?? Infinity, 1 / 0); state.score += Number(state.best === Infinity);',
    COUNTING,
  ],
  ['a cycle', '', 'state.self ??= state; state.self.self.score++;', COUNTING],
  [
    'a shipped constant in the state',
    '',
    'state.way ??= STEPS.up; state.score += Number(state.way === STEPS.up);',
    COUNTING,
  ],
  [
    'a 512 by 512 grid',
    '',
    'state.g ??= Array.from({ length: 512 }, () => Array(512).fill(0)); state.score = ++state.g[511][511];',
    COUNTING,
  ],
  [
    'a timeout',
    '',
    'if (!state.set) setTimeout(() => state.score++, 200); state.set = true;',
    [0, 0, 1, 1],
  ],
  ['an interval', 'let n = 0; setInterval(() => n++, 50);', 'state.score = n;', [3, 6, 9, 12]],
  [
    'animation frames',
    'let n = 0; function loop() { n++; requestAnimationFrame(loop); } requestAnimationFrame(loop);',
    'state.score = n;',
    [9, 18, 27, 36],
  ],
  ['a promise', '', 'Promise.resolve(1).then((n) => (state.score += n));', COUNTING],
  [
    'an async loop',
    'let n = 0; (async () => { while (true) { await new Promise((r) => setTimeout(r, 150)); n++; } })();',
    'state.score = n;',
    COUNTING,
  ],
  ['two exports in one', 'export const A = 1, B = 2;', 'state.score += B - A;', COUNTING],
  [
    'a method named throw',
    'const o = { throw(n) { return n + 1; } };',
    'state.score = o.throw(state.score);',
    COUNTING,
  ],
  [
    'a namespace',
    'namespace N { export let n = 0; export namespace M { export const one = 1; } export function next() { return n += M.one; } }',
    'N.next(); state.score = N.n;',
    COUNTING,
  ],
  ['an enum', 'enum E { Zero, One }', 'state.score += E.One;', COUNTING],
  [
    'no semicolons',
    'let n = 0\nconst add = () => n++\nadd()\n',
    'n += 0\nadd()\nstate.score = n - 1',
    COUNTING,
  ],
  [
    'sound',
    'const beep = new Audio(); const image = new Image();',
    'beep.play(); state.score++;',
    COUNTING,
  ],
];

// On a clock that jumps, every action takes a snapshot. On one that stands still, none does.
describe.each(CASES)('%s', (_, declarations, body, scores) => {
  const code = editAdvance(declarations, body);

  test.each([0, 5])(
    'plays, rewinds, survives an edit and restarts, at %i ms a clock read',
    async (msPerClockRead) => {
      const own = createSnakeHost({ msPerClockRead });
      const game = await own.openGame(code);
      expect([await game.step(), await game.step(), await game.step()]).toEqual(scores.slice(0, 3));
      expect([await game.seek(1), await game.seek(2), await game.seek(3)]).toEqual(
        scores.slice(0, 3),
      );

      await game.swap(editAdvance(`const added = 1; ${declarations}`, `void added; ${body}`));
      expect(game.player.display.wasReexecuted).toBe(false);
      own.restartWorker();
      expect([await game.step(), await game.seek(2), await game.seek(4)]).toEqual([
        scores[3],
        scores[1],
        scores[3],
      ]);

      await game.player.restart();
      expect(await game.step(3)).toBe(scores[2]);
      expect(game.problems).toEqual([]);
    },
  );

  test('gives the same in a ghost, a check and a link', async () => {
    const plan = { ...createReplay({ seed: 1, settings: {} }, code), lastTick: 3 };
    expect((await host.tracer(plan, { fields: [], stride: 1 })).hud.score).toBe(scores[2]);

    const job = {
      name: 'check',
      entry: 'games/snake/index.ts',
      input: { code, file: 'check.ts', scenario: 'score' },
    };
    expect(await host.client.run(job, anyOutput)).toMatchObject({
      failure: { values: { score: scores[2] } },
    });

    const [sender, visitor] = [await openGame(code), await openGame(code)];
    await sender.step(3);
    const edits = new Edits(host.project, null);
    edits.edit(ADVANCE, code[ADVANCE]);
    const { fragment } = await capture(edits, sender.player, job.entry, 'run');
    expect(await replayLink(readLink(fragment), host.project, visitor.player)).toBe(true);
    expect([visitor.getScore(), await visitor.step()]).toEqual(scores.slice(2));
  });
});

test.each([
  [
    'an error inside a promise',
    '',
    'Promise.resolve().then(() => {\nstate.nothing.x;\n});',
    { kind: 'no-value', line: 3 },
  ],
  [
    'an error after an await',
    '',
    '(async () => {\nawait 0;\nthrow 7;\n})();',
    { kind: 'thrown', subject: '7', line: 4 },
  ],
  [
    'an error in a timer',
    '',
    '\nsetTimeout(() => missing(), 10);',
    { kind: 'not-defined', subject: 'missing', line: 3 },
  ],
  [
    'an assignment to an import',
    '',
    'if (false) SIZE = 3;',
    { kind: 'assigned-import', subject: 'SIZE', line: 2 },
  ],
  [
    'an assignment to a top-level constant',
    'const A = 1;',
    '\nA++;',
    { kind: 'constant', line: 3 },
  ],
  [
    'a variable read too early',
    'const a = b; const b = 1;',
    '',
    { kind: 'too-early', subject: 'b', line: 1 },
  ],
  [
    'a top-level value that is called',
    'const a = 1;',
    'a();',
    { kind: 'not-a-function', subject: 'a', line: 2 },
  ],
  [
    'an endless for…of with no braces',
    '',
    'const all = [1];\nfor (const one of all) all[all.length] = one;',
    { kind: 'loop', line: 3 },
  ],
  [
    'an endless chain of promises',
    '',
    '(function again() { Promise.resolve().then(again); })();',
    { kind: 'hang' },
  ],
  [
    'a state past the limit',
    '',
    'state.big = new Uint8Array(3e8);',
    { kind: 'too-big', subject: 'state.big', line: 2 },
  ],
])('%s is reported', async (_, declarations, body, problem) => {
  const game = await createSnakeHost({ msPerClockRead: 1 }).openGame();
  await expect(game.swap(editAdvance(declarations, body))).rejects.toMatchObject({ problem });
});

test('a pile that grows inside a closure is named', async () => {
  const pile =
    'const grow = (() => { const pile = []; return () => pile.push(new Uint8Array(1e8)); })();';
  const game = await createSnakeHost({ msPerClockRead: 5 }).openGame(editAdvance(pile, 'grow();'));
  await game.step(3);
  expect(game.problems).toEqual([{ kind: 'leak', subject: 'pile', region: ADVANCE, line: 1 }]);
});

test('an edit of code that ran only on load offers a restart', async () => {
  const createCode = (count) =>
    editAdvance(`let count; const read = () => ${count}; onload = () => (count = read());`, '');
  const game = await openGame(createCode(1));
  await game.step();
  await game.swap(createCode(2));
  const { startChanged, wasReexecuted } = game.player.display;
  expect(startChanged || wasReexecuted).toBe(true);
});

test('a state of 64 MB plays and rewinds', async () => {
  const game = await openGame(
    editAdvance('', 'state.big ??= new Float64Array(8e6); state.score = ++state.big[7_999_999];'),
  );
  expect([await game.step(3), await game.seek(1)]).toEqual([3, 1]);
});

test('a NaN that a new game starts with on purpose is no fault', async () => {
  const state = host.project.listings['snake/state'].text.replace(
    'score: 0,',
    'score: 0, lastX: NaN,',
  );
  const game = await openGame({ 'snake/state': state });
  await game.step(2);
  expect(game.problems).toEqual([]);
});

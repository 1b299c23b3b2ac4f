import { expect, test } from 'vitest';
import { readProject } from '../content/project';
import { Compiler } from './compiler/compile';
import { LOOP_TIMEOUT_MS, LoopGuard } from './loop-guard';
import { ModuleGraph } from './module-graph';
import { PACKAGES } from './packages';
import { PatchedSources } from './patched-sources';

const REGION = 'snake/speed';
const project = readProject('snake');
const compiler = new Compiler({ isDeterministic: true, replacedGlobals: {} });

/** Compiles `body` as an edit that starts on line 1. Only its calls of `spendMs` move the clock. */
function compileFunction(body: string) {
  let nowMs = 0;
  const heartbeatTimes: number[] = [];
  const guard = new LoopGuard(
    () => nowMs,
    () => heartbeatTimes.push(nowMs),
  );
  const code = { [REGION]: `export function tickMs(spendMs, argument) { ${body} }` };
  const host = { compiler, guard, globals: {}, packages: PACKAGES, lastThrow: {} };
  const modules = new ModuleGraph(new PatchedSources(project, code), host);
  const { tickMs } = modules.load(project.regions[REGION].file);
  const spendMs = (elapsedMs: number) => (nowMs += elapsedMs);

  function callFunction(argument?: unknown) {
    const startMs = nowMs;
    try {
      return { value: guard.runTask(() => tickMs(spendMs, argument)) };
    } catch (error) {
      if (!error.problem) throw error;
      return { problem: error.problem, elapsedMs: nowMs - startMs };
    }
  }

  return { callFunction, guard, spendMs, heartbeatTimes };
}

test.each([0.01, 1, 10])(
  'an endless loop of %d ms an iteration is named in half a second',
  (ms) => {
    const { problem, elapsedMs } = compileFunction('\nfor (;;) spendMs(argument);').callFunction(
      ms,
    );
    expect(problem).toEqual({ kind: 'loop', region: REGION, line: 2 });
    expect(elapsedMs).toBeGreaterThan(LOOP_TIMEOUT_MS);
    expect(elapsedMs).toBeLessThan(520);
  },
);

test.each([500, 3_600_000])('a short loop is not blamed for a freeze of %d ms', (freezeMs) => {
  for (let frozenIndex = 0; frozenIndex < 324; frozenIndex++) {
    const { callFunction } = compileFunction(
      `for (let i = 0; i < 324; i++) spendMs(i === argument ? ${freezeMs} : 0.01); return 'done';`,
    );
    expect(callFunction(frozenIndex)).toEqual({ value: 'done' });
  }
});

test('each execution of a loop has its own timeout', () => {
  const { callFunction } = compileFunction(
    'const runLoop = () => { for (let i = 0; i < 300; i++) spendMs(1); }; runLoop(); runLoop(); return spendMs(0);',
  );
  expect([callFunction(), callFunction()]).toEqual([{ value: 600 }, { value: 1200 }]);
});

test('a catch cannot hide a stopped loop, and the next task starts without the error', () => {
  const { callFunction } = compileFunction(
    "try {\nwhile (argument) spendMs(1);\n} catch {} return 'done';",
  );
  expect(callFunction(true).problem).toEqual({ kind: 'loop', region: REGION, line: 2 });
  expect(callFunction(false)).toEqual({ value: 'done' });
});

test.each([
  ['\nwhile (true) spendMs(1);', 2],
  ['do spendMs(1);\nwhile (true);', 1],
  ['const items = [0];\nfor (const item of items) items.push(spendMs(1));', 2],
  ['let n = 4 / 2;\n`\n`;\nfor (; n; ) spendMs(1);', 4],
])('%j is stopped on line %i', (body, line) => {
  expect(compileFunction(body).callFunction().problem).toMatchObject({ kind: 'loop', line });
});

test.each([
  'let n = 0;\nwhile (n < 2) n++; return n;',
  'let n = 0; do n++;\nwhile (n < 2); return n;',
  'for (let i = 0, f = () => { i; }; ; i++) if (i) return i;',
  'for (const c of `a${[1].map((x) => `${x};`)}`) { if (c === "1") return c; }',
  'for (const k in { a: 1 }) return k;',
  '/* while (\n */ const o = { for: 1, while: 2, throw: 3 }; return o.for + o?.throw;',
  'return ["while (", /for (;)/.source, `throw\n`];',
  'let n = 4 / 2;\n`\n`;\nfor (; n; ) n--; return n / 1;',
  'try { throw (1, 2), 3; } catch (error) { return error; }',
])('%j returns the same value with its loops guarded', (body) => {
  expect(compileFunction(body).callFunction()).toEqual({ value: new Function(body)() });
});

test('progress is reported to the watchdog at most every 100 ms', () => {
  const { guard, spendMs, heartbeatTimes } = compileFunction('');
  for (let count = 0; count < 25; count++) {
    guard.reportProgress();
    spendMs(10);
  }
  expect(heartbeatTimes).toEqual([0, 100, 200]);
});

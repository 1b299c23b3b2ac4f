import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import snake from '@/games/snake';
import { readLessons } from '@/lib/content/lessons';
import { applyChange, createReplay } from '@/lib/engine/event-log';
import { replay } from '@/lib/engine/replay';
import { Run } from '@/lib/engine/run';
import { advanceGame, startGame, TEST_SCREEN } from '@/lib/engine/testing';
import { createTestHost, readState } from './testing';

const { project, createRunner, findProblem, logs } = createTestHost('snake', { msPerClockRead: 1 });
const shipped = (id) => project.listings[id].text;
const inAdvance = (code) => ({
  'snake/advance': shipped('snake/advance').replace('\n', () => `\n${code}\n`),
});

test('a game gives the same state live, replayed, and compiled as an edit', async () => {
  const everyRegion = Object.keys(project.regions).map((id) => [id, shipped(id)]);
  const code = Object.fromEntries(everyRegion);
  const press = fc.record({
    button: fc.constantFrom('up', 'down', 'left'),
    down: fc.constant(true),
  });
  const frame = fc.record({
    time: fc.double({ min: 0, max: 300, noNaN: true }),
    changes: fc.oneof(
      { weight: 30, arbitrary: fc.constant([]) },
      fc.array(press, { maxLength: 3 }),
    ),
    autopilot: fc.constant(true),
  });

  await fc.assert(
    fc.asyncProperty(fc.integer(), fc.array(frame, { minLength: 150 }), async (seed, frames) => {
      let native = startGame(snake, { seed });
      const run = new Run(createRunner(), createReplay({ seed, settings: {} }, code));
      const events = [];
      for (const how of frames) {
        await run.extend({ type: 'advance', ...how }, { screen: TEST_SCREEN });
        const report = advanceGame(snake, native, how);
        native = report.moment;
        events.push(...report.events);
      }
      expect({ ...run.end, state: await readState(run.runner) }).toEqual(native);
      expect(run.replay.entries).toEqual(events);
      const { state } = replay(snake, startGame(snake, { seed }), events, native.tick);
      for (const event of events) if (event.tick === native.tick) applyChange(snake, state, event);
      expect(state).toEqual(native.state);
    }),
    { numRuns: 8 },
  );
});

describe('a fault is explained on its line', () => {
  test.each([
    ['const a = ;', { kind: 'syntax', subject: ';', line: 2, column: 10 }],
    ['if (true {}', { kind: 'expected', subject: ')', line: 2, column: 9 }],
    ["const a = 'open;", { kind: 'unclosed-text', line: 2 }],
    ['if (true) {', { kind: 'unclosed', line: 24 }],
    ['const a = “b”;', { kind: 'curly-quote', subject: '“', line: 2, column: 10 }],
    ['const a = « b »;', { kind: 'curly-quote', subject: '«', line: 2, column: 10 }],
    ["const a = 'é…' + 3 − 1;", { kind: 'odd-character', subject: '− U+2212', column: 19 }],
    ['const a\u200b = 1;', { kind: 'odd-character', subject: 'U+200B', line: 2, column: 7 }],
    ['let a;\nlet a;', { kind: 'duplicate', subject: 'a', line: 3 }],
    ['break;', { kind: 'syntax', line: 2 }],
    ['\nbodi.length;', { kind: 'not-defined', subject: 'bodi', line: 3 }],
    ['document.title;', { kind: 'blocked', subject: 'document.title', line: 2 }],
    ['alert(1);', { kind: 'blocked', subject: 'alert', line: 2 }],
    ['body.length;', { kind: 'too-early', subject: 'body', line: 2 }],
    ['const a = 1;\na = 2;', { kind: 'constant', line: 3 }],
    ['state.grow();', { kind: 'not-a-function', subject: 'state.grow', line: 2 }],
    ['sameCell(state.body[9], state.body[0]);', { kind: 'no-value', subject: 'x', line: 2 }],
    ["state.heading = 'rigth';", { kind: 'no-value', subject: 'x' }],
    ['for (const a of state.score);', { kind: 'not-a-list', subject: 'state.score', line: 2 }],
    ['advance(state);', { kind: 'recursion' }],
    ['/* a\nb */\nthrow 42;', { kind: 'thrown', subject: '42', line: 4 }],
    ["throw new Error('x'.repeat(9999));", { kind: 'thrown', subject: 'x'.repeat(500) }],
    ['let a = 1;\nstate.score /= 0;', { kind: 'not-finite', subject: 'state.score', line: 3 }],
    ['state.all = new Float64Array(4e7);', { kind: 'too-big', subject: 'state.all', line: 2 }],
    ['while (true);', { kind: 'loop', line: 2 }],
    ['do continue; while (true);', { kind: 'loop', line: 2 }],
    ['a: for (;;) {\nfor (let i = 0; i < 3; i++) if (i) continue a;\n}', { kind: 'loop', line: 2 }],
    ['for (const c of state.body)\nfor (;;) {}', { kind: 'loop', line: 3 }],
    ['try {\nfor (;;) {}\n} catch {}', { kind: 'loop', line: 3 }],
    [`//${'x'.repeat(200_000)}`, { kind: 'too-long' }],
  ])('case %#', async (code, problem) => {
    expect(await findProblem(inAdvance(code))).toMatchObject({
      region: 'snake/advance',
      ...problem,
    });
  });

  test.each([
    ['snake/advance', 'function advance() {}', { kind: 'missing-export', subject: 'advance' }],
    ['snake/state', shipped('snake/state').replace('right', 'rigth'), { line: 8 }],
    ['snake/advance', '', { kind: 'missing-export', subject: 'advance' }],
    ['snake/speed', 'export function tickMs() {\nreturn 0;\n}', { kind: 'bad-duration', line: 2 }],
    ['snake/speed', "import 'fs';", { kind: 'unknown-import', subject: 'fs', line: 1 }],
    ['engine/reserve', 'export function spendTime() {}', { kind: 'bad-duration' }],
    [
      'engine/reserve',
      'export function spendTime(a, b, g) {\nfor (;;) g.tick();}',
      { kind: 'loop' },
    ],
    [
      'snake/speed',
      '\nconst all = [];\nexport const tickMs = () => all.push(new Float64Array(9e6));',
      { kind: 'leak', subject: 'all', line: 2 },
    ],
  ])('%s as %j', async (region, text, problem) => {
    expect(await findProblem({ [region]: text })).toMatchObject({ region, ...problem });
  });
});

test.each(['state.seen = new Set();', 'state.all = Array(3e5).fill(0);', 'state.best = 1 / 0;'])(
  '%s is not a fault',
  async (code) => {
    expect(await findProblem(inAdvance(code))).toBeNull();
  },
);

test('whatever is typed, the answer is a problem within the listing, or none', async () => {
  const text = shipped('snake/advance');
  const typed = fc.string({ unit: fc.constantFrom(...'{}()[]\'"`/*\\;=.x1 \n’'), maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length), fc.nat(3), typed, async (at, removed, inserted) => {
      const edited = text.slice(0, at) + inserted + text.slice(at + removed);
      const problem = await findProblem({ 'snake/advance': edited });
      expect(problem?.line ?? 1).toBeLessThanOrEqual(edited.split('\n').length);
      expect(problem?.subject ?? '').not.toMatch(/__boucle|\b_board/);
    }),
    { numRuns: 300 },
  );
});

test('the trial of an edit logs nothing, and its top level logs once', async () => {
  const overlays = inAdvance("console.log('move');");
  overlays['snake/advance'] += '\nconst a = { n: NaN }; a.a = a; console.log([1, "b"], a);';
  expect(await findProblem(overlays)).toBeNull();
  expect(logs).toEqual([expect.stringMatching(/^\[1, 'b'\] \{ n: NaN, a: \{ n: NaN/)]);
});

describe.each(readLessons('en').map(({ game }) => game))('%s', (game) => {
  const host = createTestHost(game, { msPerClockRead: 0.5 });
  const listings = Object.values(host.project.listings);
  const variants = new Set(listings.flatMap(({ variant }) => variant ?? []));

  test.each([...variants])(
    'the overlay %s finds all its names in the files it overlays',
    async (name) => {
      const own = listings.filter(({ variant }) => variant === name);
      const overlays = Object.fromEntries(own.map(({ region, text }) => [region, text]));
      const kind = (await host.findProblem(overlays))?.kind ?? 'none';
      // Some pitfalls are about numbers that blow up.
      expect(['none', 'not-finite']).toContain(kind);
    },
  );
});

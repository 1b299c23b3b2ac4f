import { describe, expect, test } from 'vitest';
import { readAnswer } from '../content/exercises';
import { hasPassed } from './verdict';
import { testExercise } from './testing';

const REGION = 'snake/advance';
const { project, check, readStartOf } = await testExercise('snake', 'snake/tunnel', {
  msPerClockRead: 1,
});
const solution = readAnswer(project, 'snake/tunnel', 'solution.ts')[REGION];

/** The solution, with `code` on its line 2. */
const checkWith = (code: string, after = '') =>
  check({ [REGION]: solution.replace('\n', `\n${code}\n`) + after });

test('a failure gives the game up to the tick that went wrong', async () => {
  // The head starts in column 15, so its third move is the one through the wall.
  const verdict = await check({});
  expect(verdict).toMatchObject({
    passed: 0,
    failure: { name: 'stopped', values: { x: 0, y: 9 } },
    take: { lastTick: 3 },
  });
  expect(await readStartOf(verdict.take, ['heading', 'outcome'])).toEqual({
    heading: 'right',
    outcome: null,
  });
});

test('a right answer passes with other names and spacing', async () => {
  const renamed = solution.replace(/\bhead\b/g, 'tête').replace(/\bSIZE\b/g, '18');
  expect(hasPassed(await check({ [REGION]: renamed.replace(/\s+/g, ' ') }))).toBe(true);
});

describe('code that does not run to the end', () => {
  test.each([
    ['if (state.body[0].x === 17) throw new Error("no");', 'thrown', 2],
    ['if (state.body[0].x === 17) state.score = NaN;', 'not-finite', 2],
    ['missing();', 'not-defined', 0],
  ])('%s is named, with the game up to the tick before', async (code, kind, lastTick) => {
    expect(await checkWith(code)).toMatchObject({
      problem: { kind, region: REGION, line: 2 },
      take: { lastTick },
    });
  });

  test.each([
    ['while (true) {}', 'loop'],
    ['try { while (true) {} } catch {}', 'loop'],
    ['const = 1;', 'syntax'],
  ])('%s is named, with no game', async (code, kind) => {
    expect(await checkWith(code)).toMatchObject({ problem: { kind, line: 2 }, take: null });
  });
});

test('each scenario starts from fresh top-level variables', async () => {
  const worn = 'if (++moves > 15) throw new Error("worn out");';
  for (let again = 0; again < 2; again++) {
    expect(hasPassed(await checkWith(worn, '\nlet moves = 0;'))).toBe(true);
  }
});

test('an autopilot cannot win by changing the state', async () => {
  const { check } = await testExercise('snake', 'snake/autopilot');
  const cheat = 'export function chooseDirection(state) { state.eaten = 9; return "right"; }';
  expect((await check({ 'snake/autopilot': cheat })).failure?.name).toBe('wall');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestHost } from '../worker/testing';
import { findMisspelling } from './misspelling';
import { typosBetween } from './nearest';

const HOSTS = {
  snake: createTestHost('snake', { msPerClockRead: 0 }),
  lander: createTestHost('lander', { msPerClockRead: 0 }),
};

/** Runs a listing with `old` changed, and looks for a misspelling behind what goes wrong. */
async function diagnose(id: string, old: string, typed: string) {
  const { project, findProblem } = HOSTS[id.split('/')[0]];
  const shipped = project.listings[id].text;
  expect(shipped).toContain(old);
  const listing = shipped.replace(old, typed);
  const problem = await findProblem({ [id]: listing });
  const file = project.files[project.regions[id].file].replace(shipped, () => listing);
  const code = { listing, file, shipped: Object.values<string>(project.files), edited: [file] };
  const line = shipped.slice(0, shipped.indexOf(old)).split('\n').length;
  return { shipped, line, problem, found: problem && findMisspelling(problem, code) };
}

test.each([
  ['snake/advance', 'body[0].x', 'bodi[0].x', 'not-defined'],
  ['snake/advance', 'x >= SIZE', 'x >= size', 'not-defined'],
  ['snake/speed', 'Math.max', 'math.max', 'not-defined'],
  ['snake/speed', 'Math.max', 'Math.mxa', 'not-a-function'],
  ['snake/advance', 'rest.some', 'rest.smoe', 'not-a-function'],
  ['snake/advance', 'state.heading', 'state.haeding', 'no-value'],
  ['snake/speed', 'state.eaten', 'state.eatn', 'bad-duration'],
  ['lander/gravity', 'settings.gravity', 'settings.gravty', 'not-finite'],
  ['lander/gravity', 'state.vy', 'state.Vy', 'not-finite'],
  ['snake/state', "'right'", "'rigth'", 'no-value'],
  ['snake/draw', 'colours.tile', 'colours.tiel', 'bad-colour'],
  ['snake/advance', 'const head', 'cosnt head', 'syntax'],
  ['snake/advance', 'function advance', 'function advnace', 'missing-export'],
])('%s: %s typed as %s is put right', async (id, old, typed, kind) => {
  const { shipped, problem, found } = await diagnose(id, old, typed);
  expect(problem.kind).toBe(kind);
  expect(found?.mended).toBe(shipped);
});

test.each([
  ['snake/colours', '#eef3df', 'gren', 'green'],
  // The dark palette, which this screen does not paint with.
  ['snake/colours', '#12201a', 'light blue', 'lightblue'],
  ['snake/colours', '#e0452f', 'Rouge', 'red'],
  ['snake/colours', '#e0452f', 'e0452f', '#e0452f'],
  ['snake/draw-fruit', '#ffffff99', 'wihte', 'white'],
  ['snake/colours', '#e0452f', '#e0452', undefined],
])('%s: the colour %s typed as %s is refused on its line', async (id, old, typed, right) => {
  const { line, problem, found } = await diagnose(id, old, typed);
  expect(problem).toMatchObject({ kind: 'bad-colour', subject: typed, line });
  expect(found?.right).toBe(right);
});

test.each(['tomato', 'rgb(1, 2, 3)', '#abc'])('%s is a colour', async (colour) => {
  expect((await diagnose('snake/colours', '#eef3df', colour)).problem).toBeNull();
});

test.each([
  'state.score /= 0;',
  'elephant;',
  'q;',
  'state.elephants += 1;',
  '/* state.scroe */ null.x;',
  'const own = { scores: 0 }; state.score = own.scores / 0;',
])('nothing is suggested for %s', async (code) => {
  const { problem, found } = await diagnose('snake/advance', '\n', `\n${code}\n`);
  expect(problem).not.toBeNull();
  expect(found).toBeNull();
});

test('typos are counted as the textbooks count them', () => {
  expect(typosBetween('kitten', 'sitting')).toBe(3);
  expect(typosBetween('ca', 'abc')).toBe(3);
  expect(typosBetween('score', 'scroe')).toBe(1);
  fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => {
      expect(typosBetween(a, b)).toBe(typosBetween(b, a));
      expect(typosBetween(a, a + b)).toBe(b.length);
    }),
  );
});

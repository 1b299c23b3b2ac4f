import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLessons } from '../content/check';
import { buildIndex } from './build';
import { isOneTypoApart } from './meanings';
import { passagesOf } from './passages';
import { openIndex } from './search';

function open(passages) {
  const files = buildIndex(passages);
  const fetched: string[] = [];
  const search = openIndex(async (name) => (fetched.push(name), JSON.parse(files.get(name))));
  return { files, fetched, search };
}

const passage = (text: string, href = '') => ({ href, lesson: '', heading: '', lang: 'en', text });
const hrefs = (results) => results.map(({ passage }) => passage.href);

describe('in Snake and Lunar Lander', async () => {
  const { lessons } = await checkLessons();
  const two = lessons.filter(({ slug }) => ['snake', 'lunar-lander'].includes(slug));
  const index = (locale) => open(two.flatMap((lesson) => passagesOf(lesson, locale)));
  const indexes = { en: index('en'), fr: index('fr') };

  test.each([
    ['en', 'snake', 'snake'],
    ['en', 'Hamiltonian', 'snake#autopilot'],
    ['en', '  HAMILTONIAN  cycle! ', 'snake#autopilot'],
    ['en', 'hamil', 'snake#autopilot'],
    ['en', 'hamiltonain', 'snake#autopilot'],
    ['en', 'jamiltonian', 'snake#autopilot'],
    ['en', 'hamlit', 'snake#autopilot'],
    ['en', 'gravty', 'lunar-lander#gravity'],
    ['en', 'function spendtime', 'snake#engine/reserve'],
    ['en', 'const FASTEST_MOVE_MS', 'snake#snake/speed'],
    ['fr', 'boucle reserve de temps', 'snake#loop'],
    ['fr', 'GRAVITE', 'lunar-lander#gravity'],
    ['fr', 'gravite\u0301', 'lunar-lander#gravity'],
  ])('%s: %j leads to %s', async (locale, query, place) => {
    const [first] = hrefs(await indexes[locale].search(query));
    expect(first).toBe(`/${locale}/lessons/${place}`);
  });

  test.each(['', ' ', '(*[\\', 'xqzzyv', 'constructorr'])('%j finds nothing', async (query) => {
    expect(await indexes.en.search(query)).toEqual([]);
  });

  test('any text is a safe query', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), async (query) => {
        expect((await indexes.fr.search(query)).length).toBeLessThanOrEqual(6);
      }),
    ));
});

test('ligatures, plurals and the parts of a name are found, and marked', async () => {
  const { search } = open([passage('Sans rapport. Le cœur appelle spendTime, une fois.')]);
  const [{ excerpt }] = await search('coeurs time');
  expect(excerpt).toEqual(['Le ', 'cœur', ' appelle ', 'spendTime', ', une fois.']);
});

test('a long sentence is cut round what was found', async () => {
  const { search } = open([passage(`${'before '.repeat(60)}needle${' after'.repeat(60)}`)]);
  const [{ excerpt }] = await search('needle');
  expect(excerpt.join('|')).toMatch(/^…(before ){1,9}\|needle\|( after){1,25}…$/);
});

test('a word finds exactly the passages that have it, and fetches few of many files', async () => {
  const word = (n: number) => `w${String(n).padStart(5, '0')}`;
  const numbersIn = (id: number) => [1, 31, 211].map((step) => (id * step) % 4999);
  const ids = [...Array(6000).keys()];
  const passages = ids.map((id) => passage(numbersIn(id).map(word).join(' '), `#${id}`));
  const { files, fetched, search } = open(passages);

  await fc.assert(
    fc.asyncProperty(fc.nat(4998), async (n) => {
      fetched.length = 0;
      const having = ids.filter((id) => numbersIn(id).includes(n)).map((id) => `#${id}`);
      expect(hrefs(await search(word(n))).sort()).toEqual(having.sort());
      expect(fetched.length).toBeLessThanOrEqual(8);
    }),
  );
  expect(files.size).toBeGreaterThan(300);
});

test('a file that failed to come is asked for again', async () => {
  const files = buildIndex([passage('needle', '#a')]);
  let isOnline = false;
  const search = openIndex(async (name) => JSON.parse(isOnline ? files.get(name) : ''));
  await expect(search('needle')).rejects.toThrow();
  isOnline = true;
  expect(hrefs(await search('needle'))).toEqual(['#a']);
});

test('one typo is what a list of every slip of the hand says it is', () => {
  function slips(word: string): string[] {
    return [...Array(word.length + 1).keys()].flatMap((at) => {
      const [left, right] = [word.slice(0, at), word.slice(at)];
      const typed = [...'abc'].flatMap((key) => [left + key + right, left + key + right.slice(1)]);
      const swapped = left + right.slice(1, 2) + right.slice(0, 1) + right.slice(2);
      return [...typed, left + right.slice(1), swapped];
    });
  }
  const word = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 4 });
  fc.assert(
    fc.property(word, word, (a, b) => isOneTypoApart(a, b) === (a !== b && slips(a).includes(b))),
    { numRuns: 5000 },
  );
});

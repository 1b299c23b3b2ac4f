import { expect, test } from 'vitest';
import { NO_FILTERS, readFilters, readPages } from './filters';

const TOPICS = [{ key: 'wind-fields', label: 'Météo du vent' }];

test.each([
  ['?tag=wind-fields', { tag: 'wind-fields' }],
  ['?tag=+Wind+Fields+', { tag: 'wind-fields' }],
  ['?tag=METEO%20du%20vent', { tag: 'wind-fields' }],
  ['?difficulty=2&progress=Not+started', { difficulty: '2', progress: 'not-started' }],
  ['?tag=%&difficulty=9&progress=constructor', {}],
])('%s is read as %j', (search, expected) => {
  expect(readFilters(search, TOPICS)).toEqual({ ...NO_FILTERS, ...expected });
});

test('a count of pages that makes no sense is one page', () => {
  expect(['3', '0', '-2', 'x', ''].map((n) => readPages(`?pages=${n}`))).toEqual([3, 1, 1, 1, 1]);
});

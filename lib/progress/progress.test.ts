// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { saveDraft } from '../editing/drafts';
import { readProgress } from './progress';
import { loadRecord, updateRecord } from './records';

const lesson = { game: 'toy', exercises: ['toys/one', 'toys/two'] };

beforeEach(() => localStorage.clear());

test('a lesson goes from not started to done', () => {
  expect(readProgress(lesson)).toEqual({ done: 0, total: 2, status: 'not-started' });
  updateRecord('toys/one', { hints: 1 });
  expect(readProgress(lesson)).toEqual({ done: 0, total: 2, status: 'started' });
  updateRecord('toys/one', { done: true });
  updateRecord('toys/retired', { done: true });
  expect(readProgress(lesson)).toEqual({ done: 1, total: 2, status: 'started' });
  updateRecord('toys/two', { done: true });
  expect(readProgress(lesson)).toEqual({ done: 2, total: 2, status: 'done' });
  expect(loadRecord('toys/one')).toEqual({ done: true, hints: 1 });
});

test('an edit starts its own lesson, and never finishes one with no exercises', () => {
  saveDraft('toy', 'toy/rule', { text: '', base: 'a' });
  expect(readProgress({ game: 'toy', exercises: [] }).status).toBe('started');
  expect(readProgress({ game: 'to', exercises: [] }).status).toBe('not-started');
});

test.each(['toy-react', 'toy-loop', 'exercise/toys/one'])('so does an edit in %s', (scope) => {
  saveDraft(scope, 'toy/rule', { text: '', base: 'a' });
  expect(readProgress(lesson).status).toBe('started');
});

test.each(['', '{', 'null', '7', '{"done":"yes","hints":-3}'])('%j is not a pass', (stored) => {
  localStorage.setItem('boucle:progress:toys/one', stored);
  expect(readProgress(lesson).done).toBe(0);
});

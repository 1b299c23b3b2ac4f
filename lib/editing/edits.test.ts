// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { Edits } from './edits';

const project = {
  game: 'toy',
  files: {},
  regions: { 'toy/rule': { file: 'rule.ts', from: 0, to: 1 } },
  listings: { 'toy/rule': { region: 'toy/rule', text: 'shipped', hash: 'a' } },
};

function reopened(scope?: string | null): string {
  const edits = new Edits(project, scope);
  edits.open()();
  return edits.textOf('toy/rule');
}

beforeEach(() => localStorage.clear());

test('each scope keeps drafts of its own', () => {
  new Edits(project).edit('toy/rule', 'lesson');
  new Edits(project, 'other').edit('toy/rule', 'other');
  expect([reopened(), reopened('other'), reopened(null)]).toEqual(['lesson', 'other', 'shipped']);
});

test('edits with no scope run, and are stored nowhere', () => {
  const edits = new Edits(project, null);
  edits.edit('toy/rule', 'passing');
  expect(edits.overlays()).toEqual({ 'toy/rule': 'passing' });
  expect(edits.value.unsaved).toBe(false);
  expect(localStorage.length).toBe(0);
});

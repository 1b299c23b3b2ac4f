// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { Edits } from '../editing/edits';
import { borrow, clashes, giveBack, keep } from './visit';

const listing = (id) => [id, { region: id, text: 'shipped', hash: 'h' }];
const project = {
  game: 'toy',
  files: {},
  regions: {},
  listings: Object.fromEntries(['a', 'b'].map(listing)),
};
const theirs = { drafts: { a: { text: 'theirs', base: 'h' } }, variants: [], passages: [{}] };
const texts = (edits) => ['a', 'b'].map((id) => edits.textOf(id));

function reopened() {
  const edits = new Edits(project);
  edits.open()();
  return edits;
}

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test("a link's drafts are stored only when kept, and then beside the reader's others", () => {
  const edits = reopened();
  edits.edit('a', 'mine');
  borrow(edits, theirs);
  edits.edit('a', 'retouched');
  borrow(edits, theirs);
  reopened().edit('b', 'from another tab');
  expect([texts(edits), clashes(edits)]).toEqual([['theirs', 'shipped'], ['a']]);
  expect(texts(reopened())).toEqual(['mine', 'from another tab']);

  keep(edits);
  for (const each of [edits, reopened()])
    expect(texts(each)).toEqual(['theirs', 'from another tab']);
});

test('drafts that the browser refused to store outlast a link', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  const edits = reopened();
  edits.edit('b', 'mine');
  borrow(edits, theirs);
  giveBack(edits);
  expect(texts(edits)).toEqual(['shipped', 'mine']);
});

test('so does a refused draft that was followed by one that fitted', () => {
  const edits = reopened();
  vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new Error('Full');
  });
  edits.edit('a', 'too long to store');
  edits.edit('b', 'short');
  borrow(edits, theirs);
  giveBack(edits);
  expect(texts(edits)).toEqual(['too long to store', 'short']);
});

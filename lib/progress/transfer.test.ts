import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { loadDraft, saveDraft } from '../editing/drafts';
import { findConflicts, merge } from './merge';
import { loadRecord, updateRecord } from './records';
import { MAX_FILE_BYTES, readWorkFile, storedWork, writeWorkFile, type Work } from './work-file';

/** A storage that holds `room` characters. */
function stubStorage(room = Infinity): Record<string, string> {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (Object.values({ ...items, [key]: value }).join('').length > room) throw new Error('Full');
      items[key] = value;
    },
  });
  vi.stubGlobal('localStorage', items);
  return items;
}

const FILE = `{
  "kind": "boucle-progress",
  "format": 1,
  "drafts": { "snake:snake/speed": { "text": "// écrit\\nlent", "base": "abc" } },
  "exercises": { "snake/tunnel": { "done": true, "hints": 1 } },
  "best": { "snake": 12 }
}`;
const { kind, format, ...WORK } = JSON.parse(FILE);
const read = (content: BlobPart) => readWorkFile(new Blob([content]));

beforeEach(() => void stubStorage());

test('a file of format 1 puts its work where the site looks for it', async () => {
  const { gained } = merge((await read(FILE)) as Work, 'browser');
  expect(gained).toEqual({ drafts: 1, exercises: 1, best: 1 });
  expect(loadDraft('snake', 'snake/speed')).toEqual({ text: '// écrit\nlent', base: 'abc' });
  expect(loadRecord('snake/tunnel')).toEqual({ done: true, hints: 1 });
  expect(localStorage.getItem('boucle:best:snake')).toBe('12');
  expect(merge(WORK, 'file').gained).toEqual({ drafts: 0, exercises: 0, best: 0 });
});

test.each(
  Object.entries({
    BOM: `\ufeff${FILE}`,
    CRLF: FILE.replaceAll('\n', '\r\n').replace('\\n', '\\r\\n'),
    spaces: `\n  ${FILE} \n`,
    'UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le'),
  }),
)('a file with %s reads like a clean one', async (_, content) => {
  expect(await read(content)).toEqual(WORK);
});

test.each([
  ['not-progress', ''],
  ['not-progress', 'null'],
  ['not-progress', '{"name": "boucle"}'],
  ['damaged', FILE.slice(0, -20)],
  ['damaged', FILE.replace('12', '-1')],
  ['damaged', FILE.replace('12', '1e999')],
  ['damaged', FILE.replace('true', '"yes"')],
  ['damaged', FILE.replace('"format": 1', '"format": null')],
  ['damaged', JSON.stringify({ kind, format, ...WORK, drafts: null })],
  ['newer', FILE.replace('"format": 1', '"format": 2')],
  ['too-big', JSON.stringify({ kind, format, ...WORK, best: { ...Array(10_001).fill(1) } })],
  ['too-big', FILE.padEnd(MAX_FILE_BYTES + 1)],
])('a file is refused as %s (%#)', async (refusal, content) => {
  expect(await read(content)).toBe(refusal);
});

test('an export leaves out what is damaged, and all that is not work', () => {
  Object.assign(stubStorage(), {
    'boucle:draft:snake:snake/turn': '{',
    'boucle:best:snake': 'many',
    'boucle:theme': 'dark',
  });
  expect(storedWork()).toEqual({ drafts: {}, exercises: {}, best: {} });
});

test('of two drafts, the reader chooses, and can go back on it', () => {
  saveDraft('snake', 'snake/speed', { text: 'mine', base: 'abc' });
  expect(findConflicts(WORK)).toEqual(['snake:snake/speed']);
  merge(WORK, 'browser');
  expect(loadDraft('snake', 'snake/speed').text).toBe('mine');

  const { undo } = merge(WORK, 'file');
  expect(loadDraft('snake', 'snake/speed').text).toBe('// écrit\nlent');
  undo();
  expect(loadDraft('snake', 'snake/speed').text).toBe('mine');
});

test('undoing an import keeps what was written since', () => {
  const { undo } = merge(WORK, 'file');
  saveDraft('snake', 'snake/speed', { text: 'later', base: 'abc' });
  undo();
  expect(storedWork()).toEqual({
    drafts: { 'snake:snake/speed': { text: 'later', base: 'abc' } },
    exercises: {},
    best: {},
  });
});

test('an import that does not fit changes nothing', () => {
  const items = stubStorage(100);
  saveDraft('snake', 'snake/speed', { text: 'mine', base: 'abc' });
  updateRecord('snake/lizard');
  const before = { ...items };
  expect(merge(WORK, 'file')).toBeNull();
  expect({ ...items }).toEqual(before);
});

const named = <Value>(value: fc.Arbitrary<Value>) =>
  fc.dictionary(fc.constantFrom('a', 'b:c/d', 'é', 'constructor'), value, {
    noNullPrototype: true,
  });
const anyWork = fc.record({
  drafts: named(fc.record({ text: fc.string({ unit: 'grapheme' }), base: fc.string() })),
  exercises: named(fc.record({ done: fc.boolean(), hints: fc.nat(3) })),
  best: named(fc.integer({ min: 1, max: 322 })),
});

test('any work comes back from its file as it was', () =>
  fc.assert(
    fc.asyncProperty(anyWork, async (work) => {
      stubStorage();
      merge(work, 'file');
      const file = writeWorkFile(storedWork());
      stubStorage();
      merge((await readWorkFile(file)) as Work, 'browser');
      expect(JSON.parse(JSON.stringify(storedWork()))).toEqual(JSON.parse(JSON.stringify(work)));
    }),
    { seed: 1 },
  ));

test('an import never takes away a pass, a hint, a score, or a draft that it did not ask about', () =>
  fc.assert(
    fc.property(anyWork, anyWork, (own, incoming) => {
      stubStorage();
      merge(own, 'file');
      const conflicts = findConflicts(incoming);
      merge(incoming, 'file');
      const { drafts, exercises, best } = storedWork();

      for (const side of [own, incoming]) {
        for (const [name, score] of Object.entries(side.best)) {
          expect(best[name]).toBeGreaterThanOrEqual(score);
        }
        for (const [name, { done, hints }] of Object.entries(side.exercises)) {
          expect(exercises[name].done >= done && exercises[name].hints >= hints).toBe(true);
        }
      }
      const lost = Object.keys(own.drafts).filter((n) => drafts[n].text !== own.drafts[n].text);
      expect(lost.sort()).toEqual(conflicts.sort());
    }),
    { seed: 1 },
  ));

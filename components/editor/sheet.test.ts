import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLessons } from '@/lib/content/lessons';
import { readProject } from '@/lib/content/project';
import { Edits } from '@/lib/editing/edits';
import { withFiles, withoutFiles } from '@/lib/editing/late-files';
import { PatchedSources } from '@/lib/runtime/patched-sources';
import { entryOver, workshopFiles } from '@/lib/workshop/files';
import { withWholeFiles } from '@/lib/workshop/whole-files';
import { keepSeams } from './codemirror/seams';
import { linesAbove, readSheet, writeSheet } from './sheet';

/** Where a region starts a file or touches another, the workshop adds a line to write on. */
const withoutBlankLines = (text: string) => text.replace(/^\n/gm, '');

describe.each(readLessons('en').map(({ game }) => game))('%s', (game) => {
  const shipped = readProject(game);
  const project = withWholeFiles(shipped);
  const files = workshopFiles(project);

  test('a page gets no file, every hash and the listings that it shows, and can have the rest', () => {
    const sent = withoutFiles(project, '/files.json');
    const texts = Object.entries(sent.listings).filter(([, { text }]) => text !== '');
    expect(Object.fromEntries(texts)).toEqual(shipped.listings);
    expect(sent.files).toEqual({});
    expect(withFiles(sent, shipped.files)).toEqual(project);
  });

  test("the workshop shows each file whole, and leaves the lesson's listings as they were", () => {
    const own = Object.keys(shipped.files).filter((path) => /^games\/(?!.*\/trials\/)/.test(path));
    expect(files.map(({ path }) => path).sort()).toEqual([...own, 'lib/engine/clock.ts'].sort());
    expect(project.listings).toMatchObject(shipped.listings);
    for (const file of files) {
      const shown = readSheet(file, new Edits(project, null));
      expect(withoutBlankLines(shown)).toBe(withoutBlankLines(shipped.files[file.path]));
    }
  });

  test('after any changes, the file that runs is the file on show', () => {
    const insert = fc.string({ unit: fc.constantFrom('a', '\n', '// #endregion'), maxLength: 4 });
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(300), insert), { minLength: 1 });
    fc.assert(
      fc.property(fc.constantFrom(...files), changes, (file, changes) => {
        const edits = new Edits(project, null);
        let state = EditorState.create({
          doc: readSheet(file, edits),
          extensions: keepSeams(file.seams),
        });
        for (const [at, length, insert] of changes) {
          const from = at % (state.doc.length + 1);
          const to = Math.min(from + length, state.doc.length);
          ({ state } = state.update({ changes: { from, to, insert } }));
          writeSheet(file, edits, state.doc.toString());
        }
        expect(readSheet(file, edits)).toBe(state.doc.toString());
        const running = new PatchedSources(project, edits.overlays()).edited.get(file.path);
        expect(withoutBlankLines(running ?? project.files[file.path])).toBe(
          withoutBlankLines(state.doc.toString()),
        );
      }),
    );
  });
});

test("an edit inside a region is that listing's draft and no other", () => {
  const edits = new Edits(withWholeFiles(readProject('snake')), null);
  const file = workshopFiles(edits.project).find(({ name }) => name === 'speed.ts')!;
  writeSheet(file, edits, readSheet(file, edits).replace('150', '400'));
  expect(Object.keys(edits.overlays())).toEqual(['snake/speed']);
  expect(linesAbove('snake/speed', file, edits)).toBe(3);
});

test('a file shows on the stage of the nearest index above it', () => {
  const project = readProject('tornado');
  const paths = [
    'games/tornado/ground/picture/draw.ts',
    'games/tornado/field/swirl.ts',
    'lib/engine/clock.ts',
  ];
  expect(paths.map((path) => entryOver(path, project))).toEqual([
    'games/tornado/ground/index.ts',
    'games/tornado/index.ts',
    undefined,
  ]);
});

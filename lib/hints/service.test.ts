import { describe, expect, test } from 'vitest';
import { readLessons } from '../content/lessons';
import { readProject } from '../content/project';
import { Edits } from '../editing/edits';
import { exerciseIds, readStarter } from '../content/exercises';
import { workshopFiles } from '../workshop/files';
import { withWholeFiles } from '../workshop/whole-files';
import { readDiagnosticMessages, readLibrary, readReactTypes } from './library';
import { questionAbout } from './question';
import { TypeService } from './service';

const library = { ...readLibrary(), ...readReactTypes() };
const service = new TypeService(library);
const editsOf = (game: string) => new Edits(withWholeFiles(readProject(game)), null);

/** Asks about Snake's `advance` with `code` at the top of its body, and the caret after it. */
function inAdvance(code: string, edits = editsOf('snake')) {
  const text = edits.textOf('snake/advance').replace('\n', () => `\n${code}\n`);
  const { question, offset } = questionAbout(edits, ['snake/advance'], text);
  return [question, offset + text.indexOf('\n') + 1 + code.length] as const;
}

const messages = (code: string, edits?: Edits) =>
  service.check(inAdvance(code, edits)[0]).map(({ message }) => message);
const names = (code: string) => service.complete(...inAdvance(code)).map(({ name }) => name);

function adviceOn(id: string, edits: Edits) {
  const text = edits.textOf(id);
  const { question, offset } = questionAbout(edits, [id], text);
  return service
    .check(question)
    .filter(({ from }) => from >= offset && from < offset + text.length);
}

describe.each(readLessons('en'))('$game', ({ game, slug }) => {
  test("no exercise's starter gets any advice", () => {
    const { project } = editsOf(game);
    for (const exercise of exerciseIds(slug)) {
      const { listings, editable } = readStarter(project, exercise);
      const edits = new Edits({ ...project, listings: { ...project.listings, ...listings } }, null);
      for (const id of editable) expect(adviceOn(id, edits), id).toEqual([]);
    }
  });

  test('no shipped file, variant or pitfall gets any advice', () => {
    const edits = editsOf(game);
    const { files, listings } = edits.project;
    for (const { path: file } of workshopFiles(edits.project)) {
      expect(service.check({ files, file }), file).toEqual([]);
    }
    for (const [id, { variant }] of Object.entries(listings)) {
      if (variant) expect(adviceOn(id, edits), id).toEqual([]);
    }
  });
});

test('advice points at the word, and knows the types in other files', () => {
  const [question] = inAdvance('if (state.scroe > 3) return;');
  const [{ from, to, message }] = service.check(question);
  expect(question.files[question.file].slice(from, to)).toBe('scroe');
  expect(message).toContain("Did you mean 'score'?");
  expect(service.describe(...inAdvance('state.random'))?.signature).toContain('Random');
  expect(service.describe(...inAdvance('state.body'))).toMatchObject({
    signature: '(property) State.body: Cell[]',
    documentation: "The snake's cells, head first.",
  });
});

test("it sees the reader's edits to other files", () => {
  const edits = editsOf('snake');
  expect(messages('state.lives = 3;', edits)).toHaveLength(1);
  const id = 'games/snake/state.ts';
  edits.edit(id, edits.textOf(id).replace('score: number;', '$& lives: number;'));
  expect(messages('state.lives = 3;', edits)).toEqual([]);
});

test('plain JavaScript and broken syntax get no advice', () => {
  expect(messages('const twice = (n) => 2 * n; const all = []; all.push(twice(1));')).toEqual([]);
  expect(messages('state.scroe = (;')).toEqual([]);
});

test("completion offers fields, strings and the file's names, and nothing of the page", () => {
  expect(names('state.')).toEqual(expect.arrayContaining(['score', 'heading']));
  expect(names("state.heading = '").sort()).toEqual(['down', 'left', 'right', 'up']);
  const inScope = names('s');
  expect(inScope).toEqual(expect.arrayContaining(['state', 'sameCell', 'Math', 'console']));
  expect(inScope.filter((name) => ['status', 'setTimeout', 'document'].includes(name))).toEqual([]);
});

test("TSX has React's types", () => {
  const file = 'a.tsx';
  const code = `import { useState } from 'react';
    export function A() { const [n] = useState(0); return <canvas widht={n} />; }`;
  const question = { file, files: { [file]: code } };
  expect(service.check(question)).toMatchObject([{ from: code.indexOf('widht') }]);
  expect(service.describe(question, code.indexOf('n]'))?.signature).toBe('const n: number');
});

// Last, because TypeScript keeps one language for the whole process.
test("in French, the advice is TypeScript's own translation", () => {
  const french = new TypeService(library, JSON.parse(readDiagnosticMessages('fr')));
  expect(french.check(inAdvance('state.scroe;')[0])[0].message).toMatch(/^La propriété 'scroe'/);
});

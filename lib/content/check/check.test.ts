import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { compile } from '@mdx-js/mdx';
import { expect, test } from 'vitest';
import { edit, enterProject } from '@/scripts/new-lesson/testing';
import { isFile, listFilesDeep, readText } from '../files';
import { lessonLocales, readLesson } from '../lessons';
import remarkLineEnds from '../remark-line-ends.mjs';
import { checkLessons } from '.';
import { COMPONENTS } from './components';

const EN = 'content/rain/en.mdx';
const FR = 'content/rain/fr.mdx';
const WORDS = 'content/rain/messages/en.json';
const STEP = 'games/rain/step.ts';
const PROSE = 'Two positions';

const faults = async () => (await checkLessons()).faults.map(({ message }) => message);

test.each([
  [EN, 'difficulty: 1', 'difficulty: 4', '"difficulty" must be 1, 2 or 3.'],
  [EN, 'number: 2', 'number: two', '"number" must be a whole number from 1 up.'],
  [EN, 'number: 2', 'number: 1', 'content/hail/en.mdx has the number 1 too'],
  [EN, 'summary:', 'sumary:', 'there is no field "sumary"'],
  [EN, "'#f5b070'", 'orange', '"accent.dark" must be a colour'],
  [EN, /title: .*/, 'title: Rain: a game', 'the front matter is not YAML'],
  [EN, /title: .*/, "title: ' '", '"title" must be some text.'],
  [EN, 'game: rain', 'game: snow', 'games/snow/index.ts is missing'],
  [EN, '---', '', 'a lesson begins with its front matter'],
  [FR, /title: .*/, 'number: 7', 'there is no field "number"'],
  [FR, /title: .*/, 'tags: [Canevas]', '"tags" must translate the English ones'],
  [EN, 'rain/step', 'rain/stpe', 'there is no listing "rain/stpe". Choose from: '],
  [FR, 'rain/step', 'hail/step', 'there is no listing "hail/step"'],
  [EN, ' id="rain/step"', '', '<Snippet> needs "id".'],
  [EN, 'rain/draw', 'rain/step', 'is already used on line'],
  [EN, PROSE, `<Source file="${STEP}" region="leap" />`, 'there is no region "leap"'],
  [EN, PROSE, '<Source file="games/rain" region="step" />', 'there is no file "games/rain"'],
  [EN, PROSE, '<Snipet id="rain/step" />', 'there is no component "Snipet"'],
  [EN, PROSE, '<figures.Plot />', 'there is no component "figures"'],
  [EN, '<Try label="Let', '<Try scene="storm" label="Let', 'there is no scene "storm"'],
  [EN, '<Try label="Let', '<Try variant="wet" label="Let', 'there is no variant "wet"'],
  [EN, '<Try label="Let', '<Try entry="x.ts" label="Let', 'there is no entry "x.ts"'],
  [EN, './pitfalls', './plot', 'there is no file "./plot" to import.'],
  [EN, PROSE, '[a](#nowhere)', 'there is no anchor "nowhere"'],
  [EN, PROSE, '<a href="#nowhere">a</a>', 'there is no anchor "nowhere"'],
  [EN, PROSE, '[a](/fr/lessons/hail#rain/step)', 'there is no anchor "rain/step"'],
  [EN, PROSE, '[a](/en/lessons/snow)', 'leads to /en/lessons/snow, where there is no page.'],
  [EN, PROSE, '[a](/lessons/hail)', 'where there is no page.'],
  [EN, PROSE, '[a](../hail)', 'leads to /en/hail, where there is no page.'],
  [EN, PROSE, '![a](/rain.png)', 'there is no picture "/rain.png"'],
  [EN, ' [#learn]', '', 'end the heading with an id'],
  [EN, '[#customise]', '[#learn]', 'the id "learn" is already used on line'],
  [EN, '## Customise', '## `draw`', 'a heading is plain text'],
  [EN, '## Customise', '# Customise', 'the title comes from the front matter'],
  [EN, 'The world is', '<Right>', 'Expected a closing tag for `<Right>`'],
  [EN, PROSE, 'If x <3', 'Unexpected character'],
  [STEP, '// #region steer', '// #region', 'this region needs a name.'],
  [STEP, '// #region step', '// #region steer', 'there is already a listing "rain/steer".'],
  [STEP, './land', './lands', 'there is no .ts file "./lands" to import.'],
  [STEP, 'steer(state);', 'steer(state;', 'Unexpected token'],
  ['games/rain/pitfalls/exact.ts', '#region land', '#region fly', 'no region "fly" to replace'],
  [WORDS, '"keys":', '"keys"', 'this is not JSON'],
  [WORDS, '{gapSize}', '{gapSize', 'this message is not in ICU format'],
])('in %s, %s as %j is reported on its line', async (file, old, text, cause) => {
  await enterProject('hail', 'rain');
  const line = edit(file, old, text);
  const found = await faults();
  expect(found).toEqual([expect.stringContaining(cause)]);
  expect(found[0].split(': ')[0]).toBe(`${file}:${line}`);
});

test.each([
  [EN, () => edit(EN, /title: .*\n/, ''), 'the front matter needs "title".'],
  [EN, () => rmSync(EN), 'A translation needs its English lesson.'],
  [EN, () => rmSync('content/rain/stage.tsx'), 'there is no stage.tsx'],
  ['content/Rain/en.mdx', () => renameSync('content/rain', 'content/Rain'), 'small letters'],
  [WORDS, () => rmSync(WORDS), 'is missing'],
  [WORDS, () => edit(WORDS, '"score"', '"points"'), 'the stage needs the message "hud.score".'],
  ['games/rain/index.ts', () => edit('games/rain/index.ts', '  draw,\n', ''), 'needs "draw"'],
  ['games/rain/index.ts', () => edit(STEP, '= 10;', '= missing();'), 'the game does not load'],
])('what %s lacks is reported: case %#', async (file, spoil, cause) => {
  await enterProject('rain');
  spoil();
  const found = await faults();
  expect(found).toEqual([expect.stringContaining(cause)]);
  expect(found[0].split(': ')[0]).toBe(`${file}:1`);
});

test('good links, own components and examples in code are not faults', async () => {
  await enterProject('hail', 'rain');
  const links = ['hail', './hail#hail/step', '/fr/lessons/hail#tick', '/en#lessons', '/', '#main'];
  const text = [
    "import Plot from './stage';\nexport const Note = () => null;",
    [...links, 'https://example.org/#x'].map((url) => `[a](${url})`).join(' '),
    '<Plot /> <Note /> <kbd>A</kbd> `<Nothing />`',
    '<Snippet id="rain/step" again />',
    '```md\n## Not a section [#no]\n[a](#nowhere)\n```',
  ];
  edit(EN, 'Play a round', `${text.join('\n\n')}\n\n`);
  expect(await faults()).toEqual([]);
  expect(readLesson('rain', 'en').sections.map(({ id }) => id)).not.toContain('no');
});

test('every fault is reported at once', async () => {
  await enterProject('hail', 'rain');
  edit('content/hail/en.mdx', 'hail/step', 'hail/leap');
  edit(EN, PROSE, '<Oops /> [a](#b)');
  expect(await faults()).toHaveLength(3);
});

test('a lesson with no translation is given in English, and says so', async () => {
  await enterProject('rain');
  expect(readLesson('rain', 'fr')).toMatchObject({
    lang: 'fr',
    summary: expect.stringMatching(/^Rattrapez/),
    number: 1,
  });
  for (const file of listFilesDeep('content')) if (/\/fr\.\w+$/.test(file)) rmSync(file);
  expect(await faults()).toEqual([]);
  expect(readLesson('rain', 'fr')).toEqual(readLesson('rain', 'en'));
  expect([readLesson('rain', 'fr').lang, lessonLocales('rain')]).toEqual(['en', ['en']]);
});

test('files saved on Windows read and compile the same', async () => {
  await enterProject('rain');
  async function readAll() {
    const { lessons, faults } = await checkLessons();
    const page = await compile(readFileSync(FR), { remarkPlugins: [remarkLineEnds] });
    return { faults, texts: lessons[0].texts, project: lessons[0].game.project, page: page.value };
  }
  const before = await readAll();
  for (const file of [...listFilesDeep('content'), ...listFilesDeep('games')].filter(isFile)) {
    writeFileSync(file, `\ufeff${readText(file).replaceAll('\n', '\r\n')}`);
  }
  expect(await readAll()).toEqual(before);
});

test('docs/authoring.md has a row for each component, and for no other', () => {
  const [, section] = readText('docs/authoring.md').split(/^\| component .*$/m);
  const firstCells = section
    .split('\n\n')[0]
    .match(/^\|[^|]*/gm)
    .join();
  const documented = new Set(firstCells.match(/(?<=<)[A-Z]\w*/g));
  expect([...documented].sort()).toEqual(Object.keys(COMPONENTS).sort());
});

import { readdirSync } from 'node:fs';
import { check, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { checkLessons } from '@/lib/content/check';
import { isFile, listFilesDeep, readText } from '@/lib/content/files';
import { createLesson, Refused } from './create';
import { edit, enterProject } from './testing';

test('new lessons pass the checks, whatever their names, and follow the last number', async () => {
  await enterProject('a');
  edit('content/a/en.mdx', 'number: 1', 'number: 41');
  const longest = 'a-name-that-is-just-as-long-as-it-may-be';
  for (const slug of ['true', 'my-lesson-2', longest]) await createLesson(slug);

  const { lessons, faults } = await checkLessons();
  expect(faults).toEqual([]);
  expect(lessons.map(({ texts: { fr } }) => [fr.lesson.number, fr.lesson.title])).toEqual([
    [41, 'A'],
    [42, 'True'],
    [43, 'My lesson 2'],
    [44, 'A name that is just as long as it may be'],
  ]);

  const files = [`content/${longest}`, `games/${longest}`].flatMap(listFilesDeep).filter(isFile);
  for (const filepath of files.filter((file) => !file.endsWith('.mdx'))) {
    const options = { ...(await resolveConfig(filepath)), filepath };
    expect(await check(readText(filepath), options), filepath).toBe(true);
  }
});

test.each([
  ...['Rain', 'two words', '../out', 'a/b', '2048', 'é', 'a--b', '', 'a'.repeat(41)],
  ...['engine', 'rain'],
])('%j is refused, and nothing is written', async (slug) => {
  await enterProject('rain');
  await expect(createLesson(slug)).rejects.toThrow(Refused);
  expect([readdirSync('content'), readdirSync('games')]).toEqual([['rain'], ['rain']]);
});

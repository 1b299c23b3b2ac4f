// Every exercise of every lesson, through the sandbox's own compiler and jobs.

import { basename } from 'node:path';
import { createTranslator } from 'next-intl';
import { describe, expect, test } from 'vitest';
import { listFilesDeep, readText } from '@/lib/content/files';
import { lessonLocales, readLessons } from '@/lib/content/lessons';
import { exerciseFile, exerciseIds, readAnswer } from '@/lib/content/exercises';
import { hasPassed } from '@/lib/exercises/verdict';
import { testExercise } from '@/lib/exercises/testing';
import { LOCALES } from '@/lib/i18n/locales';

const commentOut = (text: string) => text.replace(/^/gm, '// ');

describe.each(readLessons('en'))('$slug', ({ slug, game }) => {
  const ids = exerciseIds(slug);

  test.each(lessonLocales(slug))('shows each of its exercises once, in %s', (locale) => {
    const tags = readText(`content/${slug}/${locale}.mdx`).matchAll(/<Exercise\s+name="([^"]+)"/g);
    expect([...tags].map(([, name]) => `${slug}/${name}`).sort()).toEqual(ids.toSorted());
  });

  describe.each(ids)('%s', async (id) => {
    const { project, kit, starter, check, lastTickOf } = await testExercise(game, id);
    const answer = (file: string) => readAnswer(project, id, file);
    const files = listFilesDeep(exerciseFile(id, '.')).map((path) => basename(path));
    const wrongFiles = files.filter((file) => file.startsWith('wrong-'));

    /** A failure must have its words, and a game that the timeline can take to that tick. */
    async function failureOf(overlays: object) {
      const { failure, problem, take } = await check(overlays);
      expect(problem).toBeUndefined();
      expect(failure).toBeDefined();
      for (const locale of LOCALES) {
        const t = createTranslator({
          locale,
          messages: kit.words[locale].failures,
          onError: (error) => expect.fail(error.message),
        });
        for (const part of ['expected', 'happened']) {
          t.rich(`${failure.name}.${part}`, { ...failure.values, code: (chunks) => chunks });
        }
      }
      expect(await lastTickOf(overlays, take)).toBe(take.lastTick);
      return failure.name;
    }

    test('has hints, words for each scenario and failure, and two wrong answers', () => {
      const { hints, scenarios, failures } = kit.words.en;
      const named = Object.values(kit.files).flatMap((text) =>
        [...text.matchAll(/trial\.(?:fail|compare)\(\s*'([^']+)'/g)].map(([, name]) => name),
      );
      expect(Object.keys(hints).length).toBeGreaterThan(0);
      expect(Object.keys(scenarios)).toEqual(kit.scenarios);
      expect(Object.keys(failures)).toEqual(expect.arrayContaining(named));
      expect(wrongFiles.length).toBeGreaterThanOrEqual(2);
      expect(answer('other-solution.ts')).not.toEqual(answer('solution.ts'));
    });

    test('the starter fails', () => failureOf({}));

    test.each(['solution.ts', 'other-solution.ts'])('%s passes', async (file) => {
      const verdict = await check(answer(file));
      expect([verdict.failure, verdict.problem]).toEqual([undefined, undefined]);
      expect(verdict.passed).toBe(kit.scenarios.length);
    });

    test.each(wrongFiles)('%s fails in the way that its name says', async (file) => {
      expect(await failureOf(answer(file))).toBe(file.replace(/^wrong-|(-\d+)?\.ts$/g, ''));
    });

    test('the solution inside a comment fails', async () => {
      const commented = Object.entries(answer('solution.ts')).map(([region, text]) => [
        region,
        `${starter[region]}\n${commentOut(text)}`,
      ]);
      expect(hasPassed(await check(Object.fromEntries(commented)))).toBe(false);
    });
  });
});

import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exists, readText } from '@/lib/content/files';
import { lessonLocales, lessonSlugs, readLesson } from '@/lib/content/lessons';
import { PROBLEM_KINDS } from '@/lib/runtime/problem';

function flatten(value, path = ''): [string, string][] {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

const messages = (folder, locale) => flatten(JSON.parse(readText(`${folder}/${locale}.json`)));
const keys = (folder, locale) => messages(folder, locale).map(([key]) => key);

/** A straight apostrophe, or an ordinary space where French takes a no-break one. */
const BAD_TYPOGRAPHY = /.{0,20}(\p{L}'\p{L}|[\p{L}\d] [:;?!»](\s|$)|« ).{0,20}/gmu;

const FOLDERS = Object.keys(import.meta.glob('./**/en.json')).map(
  (path) => `content/${dirname(path)}`,
);

// A lesson may wait for its translation. The interface may not.
const TRANSLATED = FOLDERS.filter(
  (folder) => folder.includes('/./messages/') || exists(`${folder}/fr.json`),
);

describe.each(TRANSLATED)('%s', (folder) => {
  test('has the same keys in both languages', () => {
    expect(keys(folder, 'fr').sort()).toEqual(keys(folder, 'en').sort());
  });

  test('has French typography', () => {
    const texts = messages(folder, 'fr').map(([, text]) => text);
    expect(texts.join('\n').match(BAD_TYPOGRAPHY)).toBeNull();
  });
});

test('each kind of problem has its message', () => {
  const wanted = PROBLEM_KINDS.map((kind) => `.problems.${kind}`);
  expect(keys('content/messages/editor', 'en')).toEqual(expect.arrayContaining(wanted));
});

describe.each(lessonSlugs().filter((slug) => lessonLocales(slug).includes('fr')))('%s', (slug) => {
  const text = (locale) => readText(`content/${slug}/${locale}.mdx`);

  test('has the same sections, listings and suggestions in both languages', () => {
    const outline = (locale) => ({
      sections: readLesson(slug, locale).sections.map(({ id, depth }) => [id, depth]),
      parts: text(locale)
        .match(/<(Snippet|Source|Try)\b[^>]*>/g)
        ?.map((tag) => tag.replace(/label="[^"]*"/, '').replace(/\s+/g, ' ')),
    });
    expect(outline('fr')).toEqual(outline('en'));
  });

  test('has French typography', () => {
    const prose = text('fr').replace(/`[^`]*`|\$[^$]*\$/g, 'code');
    expect(prose.match(BAD_TYPOGRAPHY)).toBeNull();
  });
});

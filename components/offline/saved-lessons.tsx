'use client';

import { useEffect, useState } from 'react';
import { LOCALE_NAMES, type Locale } from '@/lib/i18n/locales';
import { savedLessonPaths, savedTitle } from '@/lib/offline/library';
import { localeOf } from '@/lib/offline/protocol';

interface Saved {
  path: string;
  title: string;
  language: Locale;
}

/** Each lesson once: in the reader's language if that is saved, else in the one that is. */
async function listSaved(locale: Locale): Promise<Saved[]> {
  const bySlug = new Map<string | undefined, string>();
  for (const path of await savedLessonPaths()) {
    const slug = path.split('/').at(-1);
    if (!bySlug.has(slug) || localeOf(path) === locale) bySlug.set(slug, path);
  }
  const lessons = [...bySlug.values()].map(async (path) => ({
    path,
    title: await savedTitle(path),
    language: localeOf(path) as Locale,
  }));
  return (await Promise.all(lessons)).sort((a, b) => a.title.localeCompare(b.title, locale));
}

export function SavedLessons({ locale, none }: { locale: Locale; none: string }) {
  const [lessons, setLessons] = useState<Saved[]>();
  useEffect(() => void listSaved(locale).then(setLessons, () => setLessons([])), [locale]);

  if (!lessons) return null;
  if (lessons.length === 0) return <p>{none}</p>;
  return (
    <ul>
      {lessons.map(({ path, title, language }) => (
        <li key={path}>
          <a href={path} lang={language} hrefLang={language}>
            {title} {language !== locale && <small>{LOCALE_NAMES[language]}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}

import { DEFAULT_LOCALE, LOCALES, type Locale } from '../i18n/locales';
import { exists, listFolders, readText } from './files';
import { readFrontMatter, readTranslatedFrontMatter, type FrontMatter } from './front-matter';
import { splitHeading } from './heading';

export interface Section {
  id: string;
  title: string;
  depth: number;
}

export interface Lesson extends FrontMatter {
  slug: string;
  /** The language of its text: the one asked for, or English if there is no translation. */
  lang: Locale;
  sections: Section[];
}

export const lessonFile = (slug: string, locale: Locale): string => `content/${slug}/${locale}.mdx`;

export function messagesFile(slug: string, locale: Locale): string {
  return `content/${slug}/messages/${locale}.json`;
}

export function lessonSlugs(): string[] {
  return listFolders('content').filter((slug) => exists(lessonFile(slug, DEFAULT_LOCALE)));
}

/** The languages that a lesson is written in. */
export function lessonLocales(slug: string): Locale[] {
  return LOCALES.filter((locale) => exists(lessonFile(slug, locale)));
}

/** This reads every lesson. If each lesson's page called it, the build would grow as the square. */
export function readLessons(locale: Locale): Lesson[] {
  const lessons = lessonSlugs().map((slug) => readLesson(slug, locale));
  return lessons.sort((a, b) => a.number - b.number);
}

/** A translation's front matter holds only what differs from the English. */
export function readLesson(slug: string, locale: Locale): Lesson {
  const lang = exists(lessonFile(slug, locale)) ? locale : DEFAULT_LOCALE;
  const file = lessonFile(slug, lang);
  return {
    ...readFrontMatter(lessonFile(slug, DEFAULT_LOCALE)),
    ...(lang !== DEFAULT_LOCALE && readTranslatedFrontMatter(file)),
    slug,
    lang,
    sections: sectionsOf(readText(file)),
  };
}

const NOT_PROSE = /^---\n.*?^---|^```.*?^```|\{\/\*.*?\*\/\}/gms;

function sectionsOf(text: string): Section[] {
  const headings = text.replace(NOT_PROSE, '').matchAll(/^(#{2,3}) +(.+)/gm);
  return [...headings].flatMap(([, hashes, heading]) => {
    const { title, id } = splitHeading(heading);
    return id ? [{ id, title, depth: hashes.length }] : [];
  });
}

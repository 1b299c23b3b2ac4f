import { mainEntry } from '../../editing/listing';
import { DEFAULT_LOCALE, LOCALES, type Locale } from '../../i18n/locales';
import { Fault } from '../fault';
import { exists, listFolders } from '../files';
import { fieldLine, NAME_PATTERN } from '../front-matter';
import { lessonFile, lessonLocales, readLesson, type Lesson } from '../lessons';
import { readOutline, type Part } from '../outline';
import { loadGame, type LoadedGame } from './game';
import { anchorOf, checkLink, type AnchorsOf } from './links';
import { checkMessages } from './messages';
import { checkText } from './text';

/** A lesson with all its files read. A language that it lacks has the English text. */
export interface CheckedLesson {
  slug: string;
  game: LoadedGame;
  texts: Record<Locale, { lesson: Lesson; outline: Part[] }>;
}

/** Reads each lesson once, and gives them in order, with every fault that it can find. */
export async function checkLessons(): Promise<{ lessons: CheckedLesson[]; faults: Fault[] }> {
  const slugs = listFolders('content').filter((slug) => lessonLocales(slug).length > 0);
  const lessons: CheckedLesson[] = [];
  const faults: Fault[] = [];

  for (const slug of slugs.sort()) {
    try {
      const lesson = await load(slug);
      lessons.push(lesson);
      faults.push(...checkFiles(lesson));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(error);
    }
  }

  lessons.sort((a, b) => numberOf(a) - numberOf(b));
  faults.push(...checkNumbers(lessons));
  // A link to a lesson that could not be read would only seem to be broken.
  if (lessons.length === slugs.length) faults.push(...checkLinks(lessons));
  return { lessons, faults };
}

const numberOf = ({ texts }: CheckedLesson): number => texts[DEFAULT_LOCALE].lesson.number;

async function load(slug: string): Promise<CheckedLesson> {
  const file = lessonFile(slug, DEFAULT_LOCALE);
  const fault = (cause: string, line = 1) => new Fault(file, line, cause);
  if (!exists(file)) throw fault('this file is missing. A translation needs its English lesson.');
  if (!NAME_PATTERN.test(slug)) {
    throw fault("a lesson's folder is named in small letters, digits and hyphens.");
  }
  if (!exists(`content/${slug}/stage.tsx`)) throw fault('there is no stage.tsx beside this file.');

  const texts = Object.fromEntries(
    LOCALES.map((locale) => {
      const lesson = readLesson(slug, locale);
      return [locale, { lesson, outline: readOutline(lessonFile(slug, lesson.lang)) }];
    }),
  ) as CheckedLesson['texts'];

  const { game } = texts[DEFAULT_LOCALE].lesson;
  if (!exists(mainEntry(game))) {
    throw fault(
      `there is no game "${game}": ${mainEntry(game)} is missing.`,
      fieldLine(file, 'game'),
    );
  }
  return { slug, texts, game: await loadGame(game) };
}

function checkFiles({ slug, game, texts }: CheckedLesson): Fault[] {
  const faults = checkMessages(slug, game);
  const { tags } = texts[DEFAULT_LOCALE].lesson;
  for (const locale of lessonLocales(slug)) {
    const file = lessonFile(slug, locale);
    const { lesson, outline } = texts[locale];
    if (lesson.tags.length !== tags.length) {
      const cause = `"tags" must translate the English ones, in order: ${tags.join(', ')}.`;
      faults.push(new Fault(file, fieldLine(file, 'tags'), cause));
    }
    faults.push(...checkText(file, outline, game));
  }
  return faults;
}

function checkNumbers(sorted: CheckedLesson[]): Fault[] {
  return sorted.slice(1).flatMap((lesson, index) => {
    if (numberOf(lesson) !== numberOf(sorted[index])) return [];
    const [other, file] = [sorted[index], lesson].map(({ slug }) =>
      lessonFile(slug, DEFAULT_LOCALE),
    );
    const free = numberOf(sorted[sorted.length - 1]) + 1;
    const cause = `${other} has the number ${numberOf(lesson)} too. The next free one is ${free}.`;
    return new Fault(file, fieldLine(file, 'number'), cause);
  });
}

function checkLinks(lessons: CheckedLesson[]): Fault[] {
  const bySlug = new Map(lessons.map((lesson) => [lesson.slug, lesson]));
  const anchorsOf: AnchorsOf = (slug, locale) =>
    bySlug.get(slug)?.texts[locale].outline.flatMap((part) => anchorOf(part) ?? []);

  return lessons.flatMap(({ slug, texts }) =>
    lessonLocales(slug).flatMap((locale) =>
      texts[locale].outline.flatMap((part) => {
        if (part.kind !== 'link') return [];
        const cause = checkLink(part.url, `/${locale}/lessons/${slug}`, anchorsOf);
        return cause ? new Fault(lessonFile(slug, locale), part.line, cause) : [];
      }),
    ),
  );
}

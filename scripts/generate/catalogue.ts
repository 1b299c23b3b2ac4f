import { PAGE_SIZE, type CatalogueStart, type Entry } from '@/lib/catalogue/entry';
import { topicKey } from '@/lib/catalogue/filters';
import type { CheckedLesson } from '@/lib/content/check';
import { exerciseIds } from '@/lib/content/exercises';
import { DEFAULT_LOCALE, type Locale } from '@/lib/i18n/locales';
import { publish } from './output';

export async function publishCatalogue(
  lessons: CheckedLesson[],
  posters: Record<string, Entry['poster']>,
  locale: Locale,
): Promise<CatalogueStart> {
  const entries = lessons.map(({ slug, texts }): Entry => {
    const { number, game, difficulty, accent, title, summary, tags, lang } = texts[locale].lesson;
    return {
      ...{ slug, number, game, difficulty, accent, title, summary, tags, lang },
      topics: texts[DEFAULT_LOCALE].lesson.tags.map(topicKey),
      exercises: exerciseIds(slug),
      poster: posters[game],
    };
  });

  // Where one lesson has translated a tag and another has not, the translation is its label.
  const labels = new Map<string, string>();
  for (const { topics, tags } of entries) {
    for (const [index, key] of topics.entries()) {
      if (topicKey(labels.get(key) ?? key) === key) labels.set(key, tags[index]);
    }
  }
  const topics = [...labels].map(([key, label]) => ({ key, label }));

  return {
    first: entries.slice(0, PAGE_SIZE),
    total: entries.length,
    topics: topics.sort((a, b) => a.label.localeCompare(b.label, locale)),
    url: await publish(`optional-catalogue-${locale}.json`, JSON.stringify(entries)),
  };
}

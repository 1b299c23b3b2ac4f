import type { MetadataRoute } from 'next';
import { lessonLocales, lessonSlugs } from '@/lib/content/lessons';
import { LOCALES, type Locale } from '@/lib/i18n/locales';
import { translationUrls } from './metadata';

function entries(path: string, locales: readonly Locale[]): MetadataRoute.Sitemap {
  const languages = translationUrls(path, locales);
  return locales.map((locale) => ({ url: languages[locale], alternates: { languages } }));
}

export default function sitemap(): MetadataRoute.Sitemap {
  return [
    ...entries('', LOCALES),
    ...lessonSlugs().flatMap((slug) => entries(`/lessons/${slug}`, lessonLocales(slug))),
  ];
}

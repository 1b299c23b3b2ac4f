import type { Metadata } from 'next';
import { PREVIEW_SIZE } from '@/lib/content/preview';
import { DEFAULT_LOCALE, type Locale } from '@/lib/i18n/locales';
import { pageOrigin } from '@/lib/site-url/origin.mjs';

/** The address of the same page in each language that it is written in. */
export function translationUrls(path: string, locales: readonly Locale[]): Record<string, string> {
  const url = (locale: Locale) => `${pageOrigin()}/${locale}${path}`;
  return {
    ...Object.fromEntries(locales.map((locale) => [locale, url(locale)])),
    // Only the home page has an address that picks the reader's language.
    'x-default': path ? url(DEFAULT_LOCALE) : `${pageOrigin()}/`,
  };
}

interface Page {
  /** What follows the language in its address. */
  path: string;
  /** The language of its text. A page that falls back to English is a copy of the English one. */
  lang: Locale;
  locales: readonly Locale[];
  title: string;
  description: string;
  preview: string;
}

const TERRITORIES: Record<Locale, string> = { en: 'en_GB', fr: 'fr_FR' };

/** What search engines and link previews are told about a page. */
export function pageMetadata({ path, lang, locales, title, description, preview }: Page): Metadata {
  const languages = translationUrls(path, locales);
  return {
    title,
    description,
    alternates: { canonical: languages[lang], languages },
    openGraph: {
      type: path ? 'article' : 'website',
      siteName: 'Boucle',
      locale: TERRITORIES[lang],
      url: languages[lang],
      title,
      description,
      images: { url: pageOrigin() + preview, alt: title, ...PREVIEW_SIZE },
    },
    twitter: { card: 'summary_large_image' },
  };
}

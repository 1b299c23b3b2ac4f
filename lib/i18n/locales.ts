export const LOCALES = ['en', 'fr'] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = 'en';

/** Each language in its own words, as the switch shows it. */
export const LOCALE_NAMES: Record<Locale, string> = { en: 'English', fr: 'Français' };

/** Remembers the reader's choice for the next visit to `/`. */
export const LOCALE_COOKIE = 'boucle-locale';

/** Makes one value for each language. */
export async function byLocale<Value>(
  make: (locale: Locale) => Promise<Value>,
): Promise<Record<Locale, Value>> {
  const entries = LOCALES.map(async (locale) => [locale, await make(locale)] as const);
  return Object.fromEntries(await Promise.all(entries)) as Record<Locale, Value>;
}

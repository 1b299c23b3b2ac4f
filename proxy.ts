import createMiddleware from 'next-intl/middleware';
import { DEFAULT_LOCALE, LOCALE_COOKIE, LOCALES } from './lib/i18n/locales';

/** Sends `/` to the language that the reader chose, or else to the browser's. */
export default createMiddleware({
  locales: LOCALES,
  defaultLocale: DEFAULT_LOCALE,
  localeCookie: { name: LOCALE_COOKIE },
});

export const config = { matcher: '/' };
